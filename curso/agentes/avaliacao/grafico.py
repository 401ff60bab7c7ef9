"""O gráfico de uma ou mais avaliações: o acerto de cada grupo, com o seu intervalo."""

import io
from typing import TYPE_CHECKING, Any

from curso.agentes.avaliacao.casos import REGISTROS, TIPOS
from curso.agentes.avaliacao.relatorio import Relatorio

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_CORES, _MARCAS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7"), "osD^v"


def desenhar(*relatorios: Relatorio) -> "Figure":
    """Uma figura do matplotlib: aparece no notebook e se grava com `savefig`."""
    from matplotlib.figure import Figure

    class Grafico(Figure):
        def _repr_png_(self) -> bytes:  # sem o pyplot, o Jupyter não saberia mostrá-la
            self.savefig(imagem := io.BytesIO(), format="png")
            return imagem.getvalue()

        def __repr__(self) -> str:
            return "<Gráfico do acerto por grupo de perguntas>"

    if not any(relatorio.notas for relatorio in relatorios):
        raise ValueError("Não há o que desenhar: passe um relatório com ao menos uma nota.")
    grupos = [g for g in ("todas", *TIPOS, *REGISTROS) if any(g in r.grupos for r in relatorios)]
    altura = 1.3 + len(relatorios) * 0.25 + len(grupos) * (0.16 + 0.2 * len(relatorios))
    figura = Grafico(figsize=(8, altura), layout="constrained", facecolor="white")
    eixo = figura.subplots()
    for ordem, relatorio in enumerate(relatorios):
        desvio = 0.7 * ((ordem + 0.5) / len(relatorios) - 0.5)
        _pontos(eixo, relatorio, {g: y + desvio for y, g in enumerate(grupos)}, ordem)
    for y, grupo in enumerate(grupos[1:]):
        if y == 0 or (grupo in REGISTROS and grupos[y] not in REGISTROS):
            eixo.axhline(y + 0.5, color="0.75", linewidth=0.8)
    eixo.set(xlim=(-0.02, 1.02), ylim=(len(grupos) - 0.5, -0.5), axisbelow=True)
    eixo.set_title("Acerto por grupo de perguntas, com o intervalo de 95%", loc="left")
    eixo.set_yticks(range(len(grupos)), grupos)
    eixo.xaxis.set_major_formatter("{x:.0%}")
    eixo.grid(axis="x", color="0.9")
    eixo.spines[["top", "right"]].set_visible(False)
    for texto in figura.legend(loc="outside lower left", frameon=False).get_texts():
        texto.set_parse_math(False)
    return figura


def _pontos(eixo: Any, relatorio: Relatorio, alturas: dict[str, float], ordem: int) -> None:
    cor, marca, total = _CORES[ordem % len(_CORES)], _MARCAS[ordem % len(_MARCAS)], relatorio.total
    legenda = f"{relatorio.nome}: {total.erradas} errada(s), {total.vazamentos} vazamento(s)"
    eixo.plot([], [], marker=marca, color=cor, label=legenda)
    for grupo, placar in relatorio.grupos.items():
        y = alturas[grupo]
        eixo.plot(placar.intervalo, [y, y], color=cor, linewidth=2)
        eixo.plot(placar.acerto, y, marker=marca, color=cor)
        eixo.text(1.04, y, f"{placar.certas} de {placar.perguntas}", color=cor, va="center")
