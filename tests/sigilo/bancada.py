"""Observa um caminho em cada base de um cenário e diz o que mudou.

Um caminho é uma função `(base, teto)` que exercita um meio de chegar aos dados. Ela devolve um
dicionário de vistas: tudo o que alguém enxerga por ali, menos horários e durações.
"""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import pytest

from curso.tribunal import abrir_sessao

ORIGENS = ["de exemplo", "própria", "importada"]
TODOS = list(product(range(5), ORIGENS))
# Para o que custa um processo ou uma conversa, e só repassa o que as ferramentas devolvem.
POUCOS = [(0, "de exemplo"), (1, "importada")]
REAIS = [(0, "importada")]


@dataclass
class Caminho:
    percorrer: Callable
    cenarios: list[tuple[int, str]]
    sementes: int | None = None  # quantas variantes comparar; sem isto, todas


def observar(caminho, base, teto, plantar=None):
    """`plantar(remendo, tudo)` adultera a biblioteca; `tudo` é a mesma base, vista sem teto."""
    # Sempre no mesmo lugar, para que o nome do arquivo não conte como diferença.
    copia = shutil.copyfile(base, base.with_name("observada.db"))
    with pytest.MonkeyPatch.context() as remendo:
        remendo.delenv("CURSO_SERVIDOR_CONFIAVEL", raising=False)
        if plantar is None:
            return caminho.percorrer(copia, teto)
        with abrir_sessao(5, copia) as tudo:
            plantar(remendo, tudo)
            return caminho.percorrer(copia, teto)


def divergencias(caminho, cenario, plantar=None):
    """Para cada variante, as vistas que não são iguais às da referência."""
    esperado = observar(caminho, cenario.referencia, cenario.teto, plantar)
    assert esperado and all(esperado.values()), "Uma vista vazia nunca acharia um vazamento."
    for variante in cenario.variantes[: caminho.sementes]:
        visto = observar(caminho, variante, cenario.teto, plantar)
        yield {vista for vista in esperado if visto[vista] != esperado[vista]}
