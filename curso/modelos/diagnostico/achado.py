"""Uma linha do diagnóstico.

O relatório é feito para ser colado em público. Por isso um achado só leva frases do curso, números
e nomes de listas fixas: nunca um caminho, o valor de uma variável nem o texto de um erro.
"""

import re
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Achado:
    estado: Literal["ok", "aviso", "problema"]
    item: str
    descricao: str
    conserto: str | None = None


def ok(item: str, descricao: str) -> Achado:
    return Achado("ok", item, descricao)


def aviso(item: str, descricao: str, conserto: str) -> Achado:
    return Achado("aviso", item, descricao, conserto)


def problema(item: str, descricao: str, conserto: str) -> Achado:
    return Achado("problema", item, descricao, conserto)


def so_numeros(versao: str) -> str:
    """O começo de uma versão; o resto pode trazer o nome de quem a compilou.

    >>> so_numeros("6.1.0-maria"), so_numeros("${PKG_VERSION}")
    ('6.1.0', 'de versão desconhecida')
    """
    achado = re.match(r"\d+(\.\d+)*", versao)
    return achado[0] if achado else "de versão desconhecida"
