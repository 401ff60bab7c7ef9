"""Sorteia `importada.csv`, uma exportação inventada com assuntos que o alfred-mini nunca viu."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

from curso.tribunal import cnj

_CIVEL = "Procedimento Comum Cível", "Vara Cível"
_FEDERAL = "Procedimento Comum Cível", "Vara Federal"
_EMPRESA = "Procedimento Comum Cível", "Vara Empresarial"
_PENAL = "Ação Penal", "Vara Criminal"
_SUCESSAO = "Procedimento de Jurisdição Voluntária", "Vara de Órfãos e Sucessões"
ASSUNTOS = {
    "Laudêmio": _FEDERAL,
    "Terreno de Marinha": _FEDERAL,
    "Soldado da Borracha": _FEDERAL,
    "Avaria Grossa": _EMPRESA,
    "Desenho Industrial": _EMPRESA,
    "Proteção de Cultivares": _EMPRESA,
    "Anticrese": _CIVEL,
    "Evicção": _CIVEL,
    "Passagem Forçada": _CIVEL,
    "Fideicomisso": _SUCESSAO,
    "Herança Jacente": _SUCESSAO,
    "Vilipêndio a Cadáver": _PENAL,
    "Rufianismo": _PENAL,
}
SO_SIGILOSO = "Rufianismo"
SITUACOES = ["Em andamento", "Suspenso", "Julgado", "Arquivado", "Baixado"]
CABECALHO = "numero_processo;data_distribuicao;situacao;orgao_julgador;classe;assuntos;nivel_sigilo"


def gerar() -> str:
    acaso, linhas = Random(11), [CABECALHO]
    for sequencial in acaso.sample(range(1_000_000, 10_000_000), 500):
        assunto = acaso.choice(list(ASSUNTOS))
        classe, vara = ASSUNTOS[assunto]
        dia = date(2022, 1, 1) + timedelta(acaso.randrange(1461))
        fim = f"{dia.year}.8.99.0002"
        numero = f"{sequencial}-{cnj.digitos_verificadores(f'{sequencial}{fim}')}.{fim}"
        nivel = acaso.choice([2, 3, 5] if assunto == SO_SIGILOSO else [0] * 12 + [1, 1, 2, 4])
        situacao, orgao = acaso.choice(SITUACOES), f"{acaso.randint(1, 3)}ª {vara}"
        linhas.append(f"{numero};{dia};{situacao};{orgao};{classe};{assunto};{nivel}")
    return "\n".join(linhas) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("importada.csv").write_text(gerar(), encoding="utf-8", newline="\n")
