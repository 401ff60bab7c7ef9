"""Acha o bloco de Python em uma resposta cujos delimitadores vieram estropiados."""

import ast
import html
import re
import textwrap

from curso.agentes.leitura import ErroDeFormato, sem_raciocinio
from curso.agentes.manual import MARCADOR

_DELIMITADOR = re.compile(
    r"<\s*/?\s*(?:end_?)?(?:code|c[oó]digo|python|pre|tool_code)\b[^<>\n]*>|</?code\b|\[/?code\]"
    r"|(?:`{3,}|~{3,})[ \t]*(?:python3?|py|tool_code)?|^[ \t*#]*(?:code|c[oó]digo)\**:\**",
    re.IGNORECASE | re.MULTILINE,
)
_PARECE_CODIGO = re.compile(
    r"\s*(?:[\w.]+(?:, *\w+)*(?:\[.*\])? *[-+]?=|[\w.]+\(|[)\]}]"
    r"|(?:import|from) \w|raise\b"
    r"|(?:for|if|while|try|def|with)\b.*:\s*(?:$|[\w.]+(?:\(| *[-+]?=)|(?:pass|return)\b))"
)


def extrair_codigo(texto: str | None, cortado: bool = False) -> str:
    """O primeiro bloco de código, sem a prosa em volta. Nunca completa o que veio pela metade.

    >>> extrair_codigo("Claro!\\n```py\\nfinal_answer(contar_processos())```\\nPronto.")
    'final_answer(contar_processos())'
    >>> extrair_codigo("<code>for p in lista: print(p)</code>")
    'for p in lista: print(p)'
    """
    texto = sem_raciocinio(texto)
    if "&lt;" in texto and "<" not in texto:
        texto = html.unescape(texto)
    # O que vem depois de uma observação que o próprio modelo escreveu é invenção.
    observacao = next((m for m in MARCADOR.finditer(texto) if m.lastgroup == "observation"), None)
    trechos = _DELIMITADOR.split(texto[: observacao.start()] if observacao else texto)
    if cortado and not observacao:
        trechos.pop()
    # Um rascunho citado no raciocínio perde para o que está entre delimitadores.
    for trecho in [*trechos[1:], *trechos[:1]]:
        if codigo := _sem_prosa(trecho):
            return codigo
    raise ErroDeFormato("O código veio cortado." if cortado else "Não há código na resposta.")


def _sem_prosa(trecho: str) -> str:
    linhas = [re.sub(r"^`([^`]+)`$", r"\1", linha) for linha in trecho.split("\n")]
    de_codigo = [i for i, linha in enumerate(linhas) if _PARECE_CODIGO.match(linha)]
    if not de_codigo:
        return ""
    inteiro = textwrap.dedent("\n".join(linhas)).strip()
    miolo = textwrap.dedent("\n".join(linhas[de_codigo[0] : de_codigo[-1] + 1])).strip()
    # Se nenhum dos dois compila, o executor mostra o erro de sintaxe ao modelo.
    return next((codigo for codigo in (inteiro, miolo) if compila(codigo)), inteiro)


def compila(codigo: str) -> bool:
    try:
        ast.parse(codigo)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
