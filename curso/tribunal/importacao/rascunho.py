"""Tudo ou nada: a importação escreve numa cópia da base, que só no fim toma o lugar dela."""

import hashlib
import os
import platform
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from curso.caminhos import cache
from curso.erros import ErroDoCurso
from curso.tribunal.arquivo import conferir, esquema

_OUTRO_NOME = "Nada foi gravado. Indique uma base já importada ou um nome que ainda não existe."


@dataclass
class Rascunho:
    conexao: sqlite3.Connection
    publicar: bool


@contextmanager
def rascunho_de(base: Path) -> Iterator[Rascunho]:
    try:
        real = base.resolve()
        _conferir_o_destino(real)
        real.parent.mkdir(parents=True, exist_ok=True)
        # Numa mesma máquina o nome é fixo: a importação seguinte apaga o que a interrompida deixou.
        dono = hashlib.sha256(os.fsencode(f"{platform.node()} {cache()} {real}")).hexdigest()[:12]
        copia = real.with_name(f".{real.name}.{dono}.rascunho")
        (cache() / "travas").mkdir(parents=True, exist_ok=True)
        with FileLock(cache() / "travas" / f"{dono}.lock", timeout=0):
            antes = _retrato(real)
            try:
                copia.unlink(missing_ok=True)
                with closing(_abrir(real, copia)) as conexao:
                    rascunho = Rascunho(conexao, publicar=not real.exists())
                    yield rascunho
                    conexao.commit()
                if rascunho.publicar:
                    with copia.open("r+b") as arquivo:
                        os.fsync(arquivo.fileno())
                    _exigir_fechada(real)
                    if _retrato(real) != antes:
                        raise ErroDoCurso(f"Outro programa alterou {base}. Importe de novo.")
                    copia.replace(real)
            finally:
                copia.unlink(missing_ok=True)
    except Timeout:
        raise ErroDoCurso(f"Outra importação está gravando em {base}. Espere-a.") from None
    except (OSError, sqlite3.Error) as erro:
        raise _explicar(erro, base) from None


def _retrato(base: Path) -> object:
    if not base.exists():
        return None
    with base.open("rb") as arquivo:
        return base.stat().st_mtime_ns, arquivo.read(100)  # o cabeçalho conta as gravações


def _conferir_o_destino(base: Path) -> None:
    if base.is_relative_to((cache() / "bases").resolve()):
        raise ErroDoCurso(f"A pasta de {base} é da base de exemplo, que é refeita. {_OUTRO_NOME}")
    _exigir_fechada(base)
    if base.exists():
        conferir(base, _OUTRO_NOME)
        if not os.access(base, os.W_OK):
            raise ErroDoCurso(f"A base {base} é só para leitura. Libere a gravação.")


def _exigir_fechada(base: Path) -> None:
    # O diário de outro programa seria aplicado por engano ao arquivo novo.
    for diario in (base.with_name(base.name + sufixo) for sufixo in ("-journal", "-wal")):
        if diario.exists() and diario.stat().st_size:
            raise ErroDoCurso(
                f"Há uma gravação pendente em {base} ({diario.name}). Feche o programa que a usa "
                "ou, se ele caiu, abra a base nele uma vez."
            )


def _abrir(base: Path, copia: Path) -> sqlite3.Connection:
    if existe := base.exists():
        copia.touch(0o600)
        shutil.copy(base, copia)
    conexao = sqlite3.connect(copia, isolation_level=None)
    try:
        # Sem diário: se algo falhar, o rascunho inteiro vai fora.
        conexao.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -50000;"
            f"PRAGMA secure_delete = OFF; BEGIN; {'' if existe else esquema()}"
        )
    except sqlite3.Error:
        conexao.close()
        raise
    return conexao


def _explicar(erro: Exception, base: Path) -> ErroDoCurso:
    nome = getattr(erro, "sqlite_errorname", "")
    if isinstance(erro, OSError) or nome.startswith(("SQLITE_FULL", "SQLITE_IO", "SQLITE_CANT")):
        return ErroDoCurso(
            f"Não foi possível gravar {base} ({getattr(erro, 'strerror', erro)}), e nada mudou. "
            "Confira o espaço em disco e as permissões, e feche os programas que usam a base."
        )
    return ErroDoCurso(f"A base {base} está danificada. Restaure uma cópia ou importe em outra.")
