"""Um banco feito a partir da cópia de uma sessão, só quando alguém precisa dele."""

import sqlite3
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from curso.tribunal.copia import Copia

Preencher = Callable[[sqlite3.Connection, sqlite3.Connection], None]


class Derivado:
    """`preencher(copia, novo)` só recebe a cópia: nada acima do teto chega ao banco novo."""

    def __init__(self, copia: Copia, preencher: Preencher) -> None:
        self._copia = copia
        self._preencher = preencher
        self._trava = threading.Lock()
        self._conexao: sqlite3.Connection | None = None

    @contextmanager
    def abrir(self) -> Iterator[sqlite3.Connection]:
        with self._trava:
            self._copia.exigir_aberta()
            if self._conexao is None:
                self._conexao = self._montar()
            yield self._conexao

    def fechar(self) -> None:
        with self._trava:
            if self._conexao is not None:
                self._conexao.close()

    def _montar(self) -> sqlite3.Connection:
        novo = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, novo.close)
        novo.execute("PRAGMA temp_store = MEMORY")  # nada vai para a pasta temporária
        with self._copia.emprestar() as copia, novo:
            self._preencher(copia, novo)
        return novo
