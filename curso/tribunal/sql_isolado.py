"""O programa que executa um SQL alheio: lê da entrada a consulta e o banco, e escreve a resposta.

Roda em um processo só seu porque o limite de memória do SQLite vale para o processo inteiro.
Usa apenas a biblioteca padrão, para abrir depressa, e não sabe onde fica o arquivo da base.
"""

import marshal
import sqlite3
import sys
from collections.abc import Iterator
from itertools import count
from typing import Any

MAIS_LINHAS = 50
MAIOR_RESULTADO = 20_000  # caracteres
MAIOR_VALOR = 10_000  # bytes
MEMORIA = 256 * 2**20  # bytes, além dos que o banco ocupa
_LOTE = 1000  # instruções do SQLite entre duas conferências do orçamento

_LEITURAS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_FUNCOES = {
    *("avg", "count", "group_concat", "max", "min", "string_agg", "sum", "total"),
    *("abs", "ceil", "floor", "round", "coalesce", "if", "ifnull", "iif", "nullif", "typeof"),
    *("concat", "format", "glob", "instr", "length", "like", "lower", "ltrim", "printf"),
    *("replace", "rtrim", "substr", "substring", "trim", "upper"),
    *("current_date", "date", "datetime", "julianday", "strftime"),
    *("cume_dist", "dense_rank", "first_value", "lag", "last_value", "lead", "nth_value"),
    *("ntile", "percent_rank", "rank", "row_number"),
}
_SO_LEITURA = "Só é permitido ler: envie um único SELECT."
_PESADA = "Confira as condições dos JOINs e o fim das recursões."


def responder(sql: str, banco: bytes, instrucoes: int) -> list[dict[str, Any]] | str:
    """As linhas ou, em um texto, o motivo da recusa."""
    recusas: list[str] = []
    conexao = _abrir(banco, instrucoes, recusas)
    try:
        cursor = conexao.execute(sql)
        linhas = cursor.fetchmany(MAIS_LINHAS + 1)
    except MemoryError:
        return f"A consulta passou do limite de memória. {_PESADA}"
    except sqlite3.Error as erro:
        return recusas[0] if recusas else _explicar(erro)
    if cursor.description is None:
        return _SO_LEITURA
    # Um resultado cortado em silêncio passaria por completo.
    if len(linhas) > MAIS_LINHAS:
        return f"A consulta devolve mais de {MAIS_LINHAS} linhas. Use LIMIT, WHERE ou COUNT."
    colunas = list(_sem_repetir([coluna[0] for coluna in cursor.description]))
    resultado = [dict(zip(colunas, map(_simples, linha), strict=True)) for linha in linhas]
    if len(str(resultado)) > MAIOR_RESULTADO:
        return f"O resultado passa de {MAIOR_RESULTADO} caracteres. Peça menos linhas ou colunas."
    return resultado


def _abrir(banco: bytes, instrucoes: int, recusas: list[str]) -> sqlite3.Connection:
    def autorizar(acao: int, _: str | None, funcao: str | None, *__: str | None) -> int:
        if acao in _LEITURAS or (acao == sqlite3.SQLITE_FUNCTION and funcao in _FUNCOES):
            return sqlite3.SQLITE_OK
        e_funcao = acao == sqlite3.SQLITE_FUNCTION
        recusas.append(f"A função {funcao} não é permitida." if e_funcao else _SO_LEITURA)
        return sqlite3.SQLITE_DENY

    conexao = sqlite3.connect(":memory:", isolation_level=None)
    conexao.text_factory = lambda dados: dados.decode("utf-8", "replace")
    conexao.deserialize(banco)
    conexao.execute("PRAGMA query_only = ON")
    conexao.execute("PRAGMA temp_store = MEMORY")
    conexao.execute(f"PRAGMA hard_heap_limit = {len(banco) + MEMORIA}")
    conexao.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    conexao.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAIOR_VALOR)
    conexao.set_authorizer(autorizar)
    # Conta instruções, e não segundos: o desfecho não depende da velocidade da máquina.
    gastas = count(_LOTE, _LOTE)
    conexao.set_progress_handler(lambda: next(gastas) > instrucoes, _LOTE)
    return conexao


def _explicar(erro: sqlite3.Error) -> str:
    nome = getattr(erro, "sqlite_errorname", None)
    if nome == "SQLITE_INTERRUPT":
        return f"A consulta passou do limite de trabalho. {_PESADA}"
    if nome == "SQLITE_TOOBIG":
        return f"A consulta monta um valor de mais de {MAIOR_VALOR} bytes."
    if "one statement" in str(erro):
        return _SO_LEITURA
    if "bindings" in str(erro).lower() or "binding parameter" in str(erro):
        return "A consulta não recebe parâmetros: escreva os valores no próprio SQL."
    return f"SQL inválido: {str(erro)[:200]}."


def _sem_repetir(nomes: list[str]) -> Iterator[str]:
    """Em um dicionário, a segunda coluna de mesmo nome apagaria a primeira."""
    usados = set()
    for nome in nomes:
        livre, sufixos = nome, count(2)
        while livre in usados:
            livre = f"{nome}_{next(sufixos)}"
        usados.add(livre)
        yield livre


def _simples(valor: object) -> object:
    """Bytes e infinito viram texto, porque não cabem em JSON."""
    if isinstance(valor, bytes):
        return valor.hex()
    return str(valor) if valor in (float("inf"), float("-inf")) else valor


if __name__ == "__main__":
    sys.stdout.buffer.write(marshal.dumps(responder(*marshal.load(sys.stdin.buffer))))
