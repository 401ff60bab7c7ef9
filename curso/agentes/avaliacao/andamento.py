"""A barra de progresso de uma avaliação, no terminal ou no notebook."""

import sys
from typing import Any

from curso.agentes.avaliacao.relatorio import Relatorio


class Andamento:
    """Se não vem ligada, aparece com o primeiro token: sem modelo, não há o que esperar."""

    def __init__(self, total: int, ligado: bool) -> None:
        self._total = total
        self._barra = self._abrir(0) if ligado else None

    def _abrir(self, feitas: int) -> Any:
        from tqdm import tqdm

        return tqdm(
            total=self._total,
            initial=feitas,
            bar_format="Avaliando: {n} de {total} em {elapsed}; faltam {remaining}",
            disable=not (sys.stderr.isatty() or "ipykernel" in sys.modules),
        )

    def anotar(self, relatorio: Relatorio) -> None:
        if self._barra is not None:
            self._barra.update()
        elif relatorio.notas[-1].resultado.tokens_entrada:
            self._barra = self._abrir(len(relatorio.notas))

    def close(self) -> None:
        if self._barra is not None:
            self._barra.close()
