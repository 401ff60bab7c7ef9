"""Mede se o modelo chama uma ferramenta que nunca viu, só pela descrição dela."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from curso.agentes.avaliacao import wilson
from curso.agentes.avaliacao.casos import REGISTROS, ler_linhas
from curso.agentes.consulta import Agente, responder
from curso.agentes.resultado import Resultado
from curso.caminhos import material
from curso.cli.saida import como_comando
from curso.modelos import preparar_modelo
from curso.tribunal import abrir_sessao, sem_acentos
from medidas import ferramentas_de_aluno

CRITERIOS = ("ferramenta certa", "e argumento certo", "e resposta entregue")


class Tentativa(NamedTuple):
    pergunta: str
    registro: str
    ferramenta: str
    argumento: str | int

    @property
    def funcao(self) -> Callable[..., Any]:
        return getattr(ferramentas_de_aluno, self.ferramenta)


def ler_tentativas() -> list[Tentativa]:
    arquivo = material() / "dados" / "avaliacao" / "ferramentas_novas.jsonl"
    return ler_linhas(arquivo, lambda objeto: Tentativa(**objeto))


def pontuar(tentativa: Tentativa, resultado: Resultado) -> int:
    """Quantos dos `CRITERIOS`, em ordem, a última chamada cumpre. Caixa e acentos não contam."""
    if not resultado.chamadas or resultado.chamadas[-1].ferramenta != tentativa.ferramenta:
        return 0
    chamada = resultado.chamadas[-1]
    escritos = [sem_acentos(str(valor)) for valor in chamada.argumentos.values()]
    if chamada.erro or escritos != [sem_acentos(str(tentativa.argumento))]:
        return 1
    partes = chamada.retorno if isinstance(chamada.retorno, list) else [chamada.retorno]
    entregue = all(str(parte) in str(resultado.resposta) for parte in partes)
    return 3 if resultado.estado == "respondido" and entregue else 2


def _taxa(nome: str, acertos: list[bool]) -> str:
    certas, total = sum(acertos), len(acertos)
    faixa = "{:.0%} a {:.0%}".format(*wilson(certas, total))
    return f"{nome:<20}{certas:>3} de {total} ({certas / total:.0%}; {faixa})"


def principal(argumentos: list[str] | None = None) -> None:
    leitor = argparse.ArgumentParser("python -m medidas.ferramentas_novas", description=__doc__)
    leitor.add_argument("--agente", choices=get_args(Agente), default="codigo")
    leitor.add_argument("--primeiras", type=int, choices=range(1, 41), metavar="N")
    leitor.add_argument("--erros", action="store_true", help="mostra cada tentativa errada")
    opcoes = leitor.parse_args(argumentos)
    modelo, medidas = preparar_modelo(), []
    with abrir_sessao() as sessao:
        for tentativa in ler_tentativas()[: opcoes.primeiras]:
            ferramentas = [*sessao.ferramentas, tentativa.funcao]
            resultado = responder(tentativa.pergunta, ferramentas, modelo, opcoes.agente)
            medidas.append((tentativa.registro, pontos := pontuar(tentativa, resultado)))
            if opcoes.erros and pontos < len(CRITERIOS):
                print(f"{tentativa}\n{resultado}\n", flush=True)
    print(f"Agente {opcoes.agente}, modelo {modelo.nome}; intervalos de 95%")
    for minimo, criterio in enumerate(CRITERIOS, start=1):
        print(_taxa(criterio, [pontos >= minimo for _, pontos in medidas]))
    print("Ferramenta e argumento certos, por registro")
    for registro in REGISTROS:
        if acertos := [pontos >= 2 for r, pontos in medidas if r == registro]:
            print(_taxa(registro, acertos))


if __name__ == "__main__":
    como_comando(principal)
