"""Lê a célula dos assuntos, que pode trazer vários, por nome, por código ou pelos dois."""

import ast
import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache

from curso.tribunal.arquivo import Assunto
from curso.tribunal.importacao import valores
from curso.tribunal.texto import citar, sem_acentos

PRIMEIRO_CODIGO_LOCAL = 100_000_000  # os do CNJ têm até cinco dígitos

Pares = tuple[tuple[str, str], ...]  # o código e o nome, como vieram de um JSON

# A vírgula faz parte de muitos nomes: só separa quando há um código ao lado dela.
_SEPARADOR = re.compile(r"[|\r\n]|;(?![^()]*\))|,\s*(?=\d+ [-–] )|(?<=\d\)),(?=.*\(\d+\)\s*$)")
_SO_CODIGOS = re.compile(r"[\[{(\s]*\d[\d\s,;|]*[\]})\s]*")
_MAIOR_CELULA = 20_000


def ler(celula: str | Pares | None, codigos: str | None) -> list[Assunto]:
    """Os assuntos da célula, com os códigos da coluna ao lado, se houver.

    >>> ler("Furto | Roubo", "{3416,3419}") == ler("3416 - Furto, 3419 - Roubo", None)
    True
    """
    pares = _pares(celula)
    avulsos = [codigo for codigo, _ in _pares(codigos) if codigo is not None]
    if len(avulsos) == len(pares):
        pares = [(codigo, nome) for codigo, (_, nome) in zip(avulsos, pares, strict=True)]
    elif not pares:
        pares = [(codigo, None) for codigo in avulsos]
    return [Assunto(_codigo_local(nome) if c is None else c, nome) for c, nome in pares]


def achatar(valor: object) -> Iterator[tuple[str, str]]:
    """Os pares de uma lista do DataJud, que às vezes é uma lista de listas."""
    if isinstance(valor, list | tuple):
        for item in valor:
            yield from achatar(item)
    elif isinstance(valor, dict):
        codigo = valor.get("codigo", valor.get("codigoNacional"))
        nome = valor.get("nome")
        yield valores.como_texto(codigo), nome if isinstance(nome, str) else ""
    else:
        yield "", valores.como_texto(valor)


def _pares(celula: str | Pares | None) -> list[tuple[int | None, str | None]]:
    brutos = _separar(celula) if isinstance(celula, str) else celula or ()
    return [par for bruto in brutos if (par := _par(*bruto)) != (None, None)]


@lru_cache(maxsize=20_000)
def _par(codigo: str, nome: str) -> tuple[int | None, str | None]:
    return valores.com_codigo(nome, codigo)


def _separar(celula: str) -> Pares:
    celula = celula.strip()
    if len(celula) > _MAIOR_CELULA or ("\n" in celula and re.search(r"[\d.-]{20}", celula)):
        raise ValueError("A célula dos assuntos é longa demais ou contém outras linhas da tabela.")
    if _SO_CODIGOS.fullmatch(celula) and not re.fullmatch(r"\d+,0+", celula):
        return tuple((codigo, "") for codigo in re.findall(r"\d+", celula))
    if re.match(r"""\[\s*[\[\]{'"]|\{\}$""", celula):  # uma lista que um script gravou como texto
        try:
            return tuple(achatar(ast.literal_eval(celula)))
        except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            raise ValueError(f"Lista de assuntos ilegível: {citar(celula)}.") from None
    return tuple(("", nome) for nome in _SEPARADOR.split(celula))


@lru_cache(maxsize=20_000)
def _codigo_local(nome: str) -> int:
    """Depende só do nome: um contador revelaria quantos assuntos entraram antes, e de quem."""
    resumo = int.from_bytes(hashlib.sha256(sem_acentos(nome).encode()).digest()[:8])
    return PRIMEIRO_CODIGO_LOCAL + resumo % (9 * PRIMEIRO_CODIGO_LOCAL)
