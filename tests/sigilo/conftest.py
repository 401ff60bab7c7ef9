from functools import cache

import pytest

from tests.tribunal.nao_interferencia import montar_cenario


@pytest.fixture(scope="session")
def cenario(tmp_path_factory):
    @cache
    def montar(teto, origem):
        pasta = tmp_path_factory.mktemp("cenario")
        return montar_cenario(pasta, teto, origem == "de exemplo", origem == "importada")

    return montar
