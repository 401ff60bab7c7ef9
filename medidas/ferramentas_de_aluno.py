"""Vinte ferramentas de um argumento, como quem estuda as escreveria. As tabelas são inventadas."""

from collections.abc import Mapping
from typing import TypeVar

from curso.tribunal import abrir_sessao, cnj, sem_acentos

T = TypeVar("T")


def _achar(chave: object, tabela: Mapping[str, T]) -> T:
    try:
        return tabela[sem_acentos(str(chave))]
    except KeyError:
        raise ValueError(f"Não há registro de {chave!r}.") from None


def ramal_do_setor(setor: str) -> int:
    """Devolve o ramal telefônico de um setor do fórum.

    Args:
        setor: Nome do setor.
    """
    return _achar(setor, {"contadoria": 2140, "protocolo": 2001})


def juiz_plantonista(comarca: str) -> str:
    """Diz qual juízo está de plantão em uma comarca.

    Args:
        comarca: Nome da comarca.
    """
    return _achar(comarca, {"petropolis": "Vara da Infância", "niteroi": "Vara do Júri"})


def vagas_no_deposito(galpao: int) -> int:
    """Informa as vagas livres em um galpão do depósito judicial.

    Args:
        galpao: Número do galpão.
    """
    return _achar(galpao, {"1": 0, "2": 14, "3": 6})


def localizar_caixa(caixa: int) -> str:
    """Diz em que estante do arquivo está uma caixa.

    Args:
        caixa: Número da caixa.
    """
    return _achar(caixa, {"418": "Estante D", "77": "Estante A"})


def tradutores_do_idioma(idioma: str) -> list[str]:
    """Lista os tradutores juramentados de um idioma.

    Args:
        idioma: O idioma.
    """
    return _achar(idioma, {"japones": ["Cadastro A", "Cadastro F"], "alemao": ["Cadastro C"]})


def custo_das_copias(paginas: int) -> float:
    """Calcula o preço, em reais, de cópias autenticadas.

    Args:
        paginas: Quantidade de páginas.
    """
    return round(int(paginas) * 0.65, 2)


def significado_da_sigla(sigla: str) -> str:
    """Escreve por extenso uma sigla do Judiciário.

    Args:
        sigla: A sigla.
    """
    return _achar(
        sigla,
        {
            "cejusc": "Centro Judiciário de Solução de Conflitos e Cidadania",
            "bnmp": "Banco Nacional de Medidas Penais e Prisões",
        },
    )


def oficial_do_bairro(bairro: str) -> str:
    """Informa qual oficial de justiça atende um bairro.

    Args:
        bairro: Nome do bairro.
    """
    return _achar(bairro, {"tijuca": "Oficial da zona B", "meier": "Oficial da zona E"})


def saldo_de_ferias(matricula: int) -> int:
    """Retorna quantos dias de férias um servidor ainda tem.

    Args:
        matricula: Matrícula do servidor.
    """
    return _achar(matricula, {"20931": 18, "10457": 30})


def rastrear_carta(codigo: str) -> str:
    """Rastreia uma carta de intimação nos Correios.

    Args:
        codigo: Código de rastreio.
    """
    return _achar(codigo, {"jt482913557br": "Entregue", "jt100238846br": "Em trânsito"})


def lotacao_da_sala(sala: int) -> int:
    """Diz quantas pessoas cabem em uma sala do fórum.

    Args:
        sala: Número da sala.
    """
    return _achar(sala, {"305": 40, "12": 8})


def estoque_do_material(material: str) -> int:
    """Consulta o estoque de um material no almoxarifado.

    Args:
        material: Nome do material.
    """
    return _achar(material, {"envelope": 850, "toner": 4})


def contar_do_orgao(orgao: str) -> int:
    """Conta os processos de uma vara.

    Args:
        orgao: Nome da vara.
    """
    with abrir_sessao() as sessao:
        varas = [sem_acentos(processo["orgao_julgador"]) for processo in sessao.listar()]
    return varas.count(sem_acentos(orgao))


def ano_do_numero(numero: str) -> int:
    """Extrai o ano de ajuizamento de um número CNJ.

    Args:
        numero: Número do processo.
    """
    return int(cnj.normalizar(numero).split(".")[1])


def malotes_recebidos(data: str) -> int:
    """Conta os malotes que o fórum recebeu em um dia.

    Args:
        data: Data no formato DD/MM/AAAA.
    """
    return _achar(data, {"14/09/2025": 0, "03/02/2025": 11})


def em_romanos(valor: int) -> str:
    """Converte um número de inciso para algarismos romanos.

    Args:
        valor: Inteiro de 1 a 99.
    """
    if not 1 <= int(valor) <= 99:
        raise ValueError("O valor vai de 1 a 99.")
    dezena, unidade = divmod(int(valor), 10)
    casas = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    return casas[dezena].translate(str.maketrans("IVX", "XLC")) + casas[unidade]


def leiloes_do_mes(mes: str) -> list[str]:
    """Lista os leilões judiciais marcados para um mês.

    Args:
        mes: Nome do mês.
    """
    return _achar(mes, {"outubro": ["Veículos", "Imóveis"], "abril": ["Máquinas"]})


def situacao_do_chamado(chamado: int) -> str:
    """Mostra como está um chamado aberto na informática.

    Args:
        chamado: Número do chamado.
    """
    return _achar(chamado, {"5821": "Na fila", "6034": "Resolvido"})


def valor_da_diaria(destino: str) -> int:
    """Devolve o valor da diária de viagem, em reais, para uma cidade.

    Args:
        destino: Cidade de destino.
    """
    return _achar(destino, {"brasilia": 620, "manaus": 540})


def tribunal_do_estado(estado: str) -> str:
    """Dá a sigla do tribunal de justiça de um estado.

    Args:
        estado: Nome do estado.
    """
    return _achar(estado, {"sergipe": "TJSE", "amapa": "TJAP"})
