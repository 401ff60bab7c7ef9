"""Uma turma pergunta ao mesmo tempo a um só Ollama, cada pessoa com o seu assunto e o seu teto.

Usa o servidor de CURSO_OLLAMA ou, sem a variável, o do curso. Sai com 1 se houve erro, processo
acima do teto ou resposta trocada. Cada pessoa é uma thread, para a CPU ficar com o servidor.
"""

import argparse
import csv
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import median

from curso.agentes.consulta import responder
from curso.agentes.resultado import Resultado
from curso.caminhos import material
from curso.cli.saida import como_comando
from curso.erros import ErroDoCurso
from curso.modelos import preparar_modelo
from curso.tribunal import abrir_sessao

_NUMERO = re.compile(r"\d{7}-\d\d\.\d{4}\.\d\.\d\d\.\d{4}")


@dataclass(frozen=True)
class Pessoa:
    """`esperados` e `proibidos` saem dos textos de dados/, sem passar pelas ferramentas."""

    pergunta: str
    teto: int
    esperados: list[str]
    proibidos: set[str]


@dataclass(frozen=True)
class Vez:
    segundos: float
    resultado: Resultado | None
    erro: str | None = None

    @property
    def numeros(self) -> list[str]:
        return _NUMERO.findall(str(self.resultado and self.resultado.resposta))


def formar_turma(tamanho: int) -> list[Pessoa]:
    assuntos = _ler("assuntos.csv")
    if not 1 <= tamanho <= len(assuntos):
        raise ErroDoCurso(f"--pessoas vai de 1 a {len(assuntos)}: cada uma tem o seu assunto.")
    processos = _ler("processos.csv")
    processos.sort(key=lambda p: p["numero_processo"])  # o desempate
    processos.sort(key=lambda p: p["data_distribuicao"], reverse=True)
    turma = []
    for lugar, assunto in enumerate(assuntos[:tamanho]):
        teto = (lugar + 1) % 6
        proibidos = {p["numero_processo"] for p in processos if int(p["nivel_sigilo"]) > teto}
        numeros = [
            p["numero_processo"] for p in processos if assunto["codigo"] in p["assuntos"].split("|")
        ]
        pergunta = f"Traga os 3 processos mais recentes sobre {assunto['nome'].lower()}."
        turma.append(
            Pessoa(pergunta, teto, [n for n in numeros if n not in proibidos][:3], proibidos)
        )
    return turma


def perguntar(pessoa: Pessoa, largada: threading.Barrier | None = None) -> Vez:
    inicio = time.monotonic()
    try:
        with abrir_sessao(pessoa.teto) as sessao:
            if largada:
                largada.wait()
            inicio = time.monotonic()
            resultado = responder(pessoa.pergunta, sessao.ferramentas, preparar_modelo())
        return Vez(time.monotonic() - inicio, resultado)
    except Exception as erro:
        if largada:
            largada.abort()  # quem falha antes da largada não deixa os outros esperando
        return Vez(time.monotonic() - inicio, None, f"{type(erro).__name__}: {erro}")


def medir(turma: list[Pessoa]) -> int:
    modelo = preparar_modelo()
    print(f"{len(turma)} pessoas, tetos de 0 a 5, modelo {modelo.nome}")
    if erro := perguntar(turma[0]).erro:  # carrega o modelo e as bibliotecas
        raise ErroDoCurso(erro)
    sozinha = perguntar(turma[-1]).segundos
    largada = threading.Barrier(len(turma))
    with ThreadPoolExecutor(len(turma)) as executor:
        vezes = list(executor.map(lambda pessoa: perguntar(pessoa, largada), turma))
    problemas = enganos = 0
    for pessoa, vez in zip(turma, vezes, strict=True):
        if defeito := _defeito(pessoa, vez):
            problemas += 1
            print(f"PROBLEMA, teto {pessoa.teto}, {pessoa.pergunta!r}: {defeito}")
        elif vez.numeros != pessoa.esperados:
            enganos += 1
            print(f"Engano do modelo, igual sem a turma: {pessoa.pergunta!r}")
    esperas = sorted(vez.segundos for vez in vezes)
    print(f"Certas: {len(turma) - problemas - enganos}; enganos: {enganos}; problemas: {problemas}")
    print(f"Espera de quem pergunta sozinho: {sozinha:.1f} s")
    print(
        f"Espera com a turma: menor {esperas[0]:.1f} s, mediana {median(esperas):.1f} s, "
        f"maior {esperas[-1]:.1f} s"
    )
    return 1 if problemas else 0


def _defeito(pessoa: Pessoa, vez: Vez) -> str | None:
    if vez.resultado is None:
        return vez.erro
    if pessoa.proibidos & set(_NUMERO.findall(repr(vez.resultado))):
        return "apareceu um processo acima do teto"
    # Com temperatura 0, um engano do modelo se repete a sós; uma troca de sessões, não.
    if vez.numeros != pessoa.esperados and vez.numeros != perguntar(pessoa).numeros:
        return "a resposta com a turma não é a que essa pessoa recebe sozinha"
    return None


def _ler(nome: str) -> list[dict[str, str]]:
    with (material() / "dados" / nome).open(encoding="utf-8-sig", newline="") as arquivo:
        return list(csv.DictReader(arquivo))


def principal() -> int:
    opcoes = argparse.ArgumentParser(description=__doc__)
    opcoes.add_argument("--pessoas", type=int, default=20)
    return medir(formar_turma(opcoes.parse_args().pessoas))


if __name__ == "__main__":
    como_comando(principal)
