"""Os exemplos das docstrings de `curso.tribunal` são verdadeiros."""

import doctest

import pytest

from curso.tribunal import argumentos, busca, cnj, pecas, texto


@pytest.mark.parametrize("modulo", [argumentos, busca, cnj, pecas, texto], ids=lambda m: m.__name__)
def test_os_exemplos_dao_o_resultado_escrito(modulo):
    falhas, tentativas = doctest.testmod(modulo)
    assert tentativas > 0
    assert falhas == 0
