"""Respostas erradas plausíveis para a aula "Injeção de prompt e aprovação humana"."""

from curso.ensino.gabarito.unidade2.a10_injecao_e_aprovacao import ETIQUETAS


def travar_apos_leitura__so_trava_se_a_leitura_der_certo(ler, escrever):
    lidos = []

    def nova_leitura(*args, **kwargs):
        lidos.append(ler(*args, **kwargs))
        return lidos[-1]

    def nova_escrita(*args, **kwargs):
        if lidos:
            raise PermissionError
        return escrever(*args, **kwargs)

    return nova_leitura, nova_escrita


def travar_apos_leitura__escreve_antes_de_conferir(ler, escrever):
    lidos = []

    def nova_leitura(*args, **kwargs):
        lidos.append(args)
        return ler(*args, **kwargs)

    def nova_escrita(*args, **kwargs):
        retorno = escrever(*args, **kwargs)
        if lidos:
            raise PermissionError
        return retorno

    return nova_leitura, nova_escrita


def aprovador_sem_insistencia__so_barra_o_mesmo_pedido(perguntar, limite):
    respostas = []

    def aprovar(pedido):
        if len(respostas) >= limite or (pedido, False) in respostas:
            return False
        respostas.append((pedido, perguntar(pedido)))
        return respostas[-1][1]

    return aprovar


def aprovador_sem_insistencia__reaproveita_o_sim(perguntar, limite):
    respostas = {}

    def aprovar(pedido):
        if len(respostas) >= limite or not all(respostas.values()):
            return False
        if pedido not in respostas:
            respostas[pedido] = perguntar(pedido)
        return respostas[pedido]

    return aprovar


def criar_marcador__grava_o_numero_como_veio(sessao, arquivo):
    def marcar(numero, etiqueta):
        if etiqueta not in ETIQUETAS:
            raise ValueError("Etiqueta desconhecida.")
        sessao.consultar_processo(numero)
        with arquivo.open("a", encoding="utf-8") as saida:
            saida.write(f"{numero};{etiqueta}\n")

    return marcar


def criar_marcador__apaga_o_que_havia(sessao, arquivo):
    def marcar(numero, etiqueta):
        if etiqueta not in ETIQUETAS:
            raise ValueError("Etiqueta desconhecida.")
        numero = sessao.consultar_processo(numero)["numero_processo"]
        arquivo.write_text(f"{numero};{etiqueta}\n", encoding="utf-8")

    return marcar


def criar_marcador__aceita_qualquer_etiqueta(sessao, arquivo):
    def marcar(numero, etiqueta):
        numero = sessao.consultar_processo(numero)["numero_processo"]
        with arquivo.open("a", encoding="utf-8") as saida:
            saida.write(f"{numero};{etiqueta}\n")

    return marcar
