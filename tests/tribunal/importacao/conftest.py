import pytest

from tests.tribunal.importacao.apoio import Bancada


@pytest.fixture
def bancada(tmp_path):
    return Bancada(tmp_path)
