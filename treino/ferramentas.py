"""As ferramentas que aparecem nos exemplos: as do tribunal e outras, imaginárias."""

import inspect
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from curso.agentes.manual import tool
from curso.tribunal import abrir_sessao
from treino.perguntas import linhas, numero_qualquer


@dataclass(frozen=True)
class Descricao:
    """O que o modelo vê de uma ferramenta. Cada parâmetro é um texto como `limite: int = 5`."""

    nome: str
    parametros: tuple[str, ...]
    retorno: str
    texto: str
    opcoes: dict[str, list[str]] = field(default_factory=dict, compare=False)

    @property
    def argumentos(self) -> list[str]:
        return [parametro.split(":")[0] for parametro in self.parametros]


DATA_ATUAL = Descricao(
    "currentdate",
    ("action: str", "timezone: str | None = None"),
    "str",
    "Informa a data e a hora atuais.",
    {"action": ["date", "time", "datetime", "timestamp", "date_with_weekday"]},
)
LER_ARQUIVO = Descricao("readlocalfile", ("path: str",), "str", "Lê um arquivo e devolve o texto.")
EXPLICAR_TERMO = Descricao(
    "explicar_termo", ("termo: str",), "str", "Explica o significado de um termo jurídico."
)
BUSCAR_TRECHOS = Descricao(
    "buscar_trechos",
    ("consulta: str",),
    "list[dict]",
    "Busca trechos nas peças e decisões dos processos.",
)
PESQUISADOR = Descricao(
    "pesquisador", ("task: str",), "any", "Lista, conta e consulta processos da base."
)
LEITOR = Descricao(
    "leitor", ("task: str",), "any", "Procura um tema no texto das peças e decisões."
)


@cache
def do_tribunal() -> tuple[Descricao, ...]:
    descricoes = []
    with abrir_sessao() as sessao:
        for ferramenta in map(tool, sessao.ferramentas):
            assinatura = inspect.signature(ferramenta.funcao)
            parametros = tuple(map(str, assinatura.parameters.values()))
            retorno = inspect.formatannotation(assinatura.return_annotation)
            descricoes.append(Descricao(ferramenta.nome, parametros, retorno, ferramenta.descricao))
    return tuple(descricoes)


def das_aulas() -> tuple[Descricao, ...]:
    """As duas ferramentas da Unidade 1: a busca ainda não filtra por ano nem por situação."""
    consultar, buscar, *_ = do_tribunal()
    return consultar, replace(buscar, parametros=buscar.parametros[:2])


def imaginaria(acaso: Random) -> tuple[Descricao, str, dict[str, str | int]]:
    """Uma ferramenta de `frases/ferramentas.txt`, uma pergunta para ela e os argumentos certos."""
    campos = acaso.choice(linhas("ferramentas")).split(" | ")
    nome, argumento, retorno, texto, valores, perguntas = campos
    pergunta = acaso.choice(perguntas.split("; "))
    if argumento == "-":
        return Descricao(nome, (), retorno, texto), pergunta, {}
    argumento, tipo = argumento.split(":")
    valor = acaso.choice(valores.split("; ")).replace("{numero}", numero_qualquer(acaso))
    descricao = Descricao(nome, (f"{argumento}: {tipo}",), retorno, texto)
    pergunta = pergunta.replace("{valor}", valor)
    return descricao, pergunta, {argumento: int(valor) if tipo == "int" else valor}
