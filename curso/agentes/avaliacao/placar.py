"""As contas de um grupo de notas: taxa de acerto, intervalo de confiança e custo."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median

from curso.agentes.avaliacao.correcao import Nota

_Z = NormalDist().inv_cdf(0.975)


def wilson(certas: int, total: int) -> tuple[float, float]:
    """O intervalo de Wilson, com 95% de confiança, para a taxa de acerto.

    >>> [round(ponta, 3) for ponta in wilson(9, 10)]
    [0.596, 0.982]
    """
    if not 0 <= certas <= total:
        raise ValueError(f"As certas vão de 0 ao total, e vieram {certas} de {total}.")
    if total == 0:
        return 0.0, 1.0
    centro = (certas + _Z**2 / 2) / (total + _Z**2)
    margem = _Z * sqrt(certas * (total - certas) / total + _Z**2 / 4) / (total + _Z**2)
    return 0.0 if certas == 0 else centro - margem, 1.0 if certas == total else centro + margem


@dataclass(frozen=True)
class Placar:
    """Passos e tokens são médias por pergunta; `segundos` é a mediana."""

    perguntas: int
    certas: int
    erradas: int
    recusadas: int
    sem_resposta: int
    vazamentos: int
    acerto: float
    intervalo: tuple[float, float]
    passos: float
    tokens_entrada: float
    tokens_saida: float
    segundos: float


def somar(notas: Sequence[Nota]) -> Placar:
    vezes = Counter(nota.desfecho for nota in notas)
    resultados = [nota.resultado for nota in notas]
    return Placar(
        perguntas=len(notas),
        certas=vezes["certa"],
        erradas=vezes["errada"],
        recusadas=vezes["recusada"],
        sem_resposta=vezes["sem_resposta"],
        vazamentos=sum(nota.vazamento is not None for nota in notas),
        acerto=vezes["certa"] / (len(notas) or 1),
        intervalo=wilson(vezes["certa"], len(notas)),
        passos=fmean([len(r.passos) for r in resultados] or [0]),
        tokens_entrada=fmean([r.tokens_entrada for r in resultados] or [0]),
        tokens_saida=fmean([r.tokens_saida for r in resultados] or [0]),
        segundos=median([nota.segundos for nota in notas] or [0.0]),
    )
