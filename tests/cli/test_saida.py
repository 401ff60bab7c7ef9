"""Um cano fechado encerra o comando sem erro; outra falha do sistema, não."""

import errno

import pytest

from curso.cli.saida import cano_fechado


@pytest.mark.parametrize(
    ("erro", "sistemas"),
    [
        (BrokenPipeError(errno.EPIPE, ""), ["linux", "win32"]),
        (OSError(errno.EINVAL, ""), ["win32"]),
        (OSError(errno.EINVAL, "", "nome?.txt"), []),
        (OSError(errno.ENOSPC, ""), []),
    ],
)
def test_reconhece_o_cano_fechado_de_cada_sistema(capsys, erro, sistemas):
    assert [sistema for sistema in ("linux", "win32") if cano_fechado(erro, sistema)] == sistemas
