from curso.tribunal import sem_acentos


def _bloco(ferramenta, pedidos):
    return f"<code>\nfinal_answer({ferramenta}({', '.join(pedidos)}))\n</code>"


def resposta_de_treino__texto_sem_aspas(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v}" for n, v in argumentos.items() if v is not None])


def resposta_de_treino__perde_o_zero(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v!r}" for n, v in argumentos.items() if v])


def resposta_de_treino__ensina_a_passar_none(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v!r}" for n, v in argumentos.items()])


def resposta_de_treino__poe_as_aspas_a_mao(ferramenta, argumentos):
    valores = {n: f'"{v}"' if isinstance(v, str) else v for n, v in argumentos.items()}
    return _bloco(ferramenta, [f"{n}={v}" for n, v in valores.items() if v is not None])


def tirar_reservadas__so_a_copia_exata(exemplos, reservadas):
    return [e for e in exemplos if e["pergunta"] not in reservadas]


def tirar_reservadas__esquece_a_pontuacao(exemplos, reservadas):
    return [e for e in exemplos if sem_acentos(e["pergunta"]) not in map(sem_acentos, reservadas)]


def tirar_reservadas__apaga_os_algarismos(exemplos, reservadas):
    def letras(texto):
        return "".join(filter(str.isalpha, sem_acentos(texto)))

    return [e for e in exemplos if letras(e["pergunta"]) not in map(letras, reservadas)]


def fundir_pesos__altera_a_base(pesos, adaptador):
    fundidos = dict(pesos)
    for nome in pesos:
        if f"{nome}.A" in adaptador:
            fundidos[nome] += adaptador[f"{nome}.B"] @ adaptador[f"{nome}.A"]
    return fundidos


def fundir_pesos__perde_os_intactos(pesos, adaptador):
    adaptados = [nome for nome in pesos if f"{nome}.A" in adaptador]
    return {n: pesos[n] + adaptador[f"{n}.B"] @ adaptador[f"{n}.A"] for n in adaptados}


def fundir_pesos__inverte_a_ordem(pesos, adaptador):
    return {
        n: peso + adaptador[f"{n}.A"] @ adaptador[f"{n}.B"] if f"{n}.A" in adaptador else peso
        for n, peso in pesos.items()
    }
