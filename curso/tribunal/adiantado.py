"""O trabalho que uma base grande adianta para que uma sessão abra depressa.

As tabelas `adiantado_*` têm o conteúdo da cópia, já na ordem, com o nível de cada linha ao lado:
à sessão resta filtrar. Qualquer alteração nos dados as invalida, e volta a valer `copia.sql`.
"""

import sqlite3
from itertools import product
from pathlib import Path

A_PARTIR_DE = 10_000  # linhas; com menos, copia.sql leva um décimo de segundo

COPIAR = """
INSERT INTO processo
SELECT numero_processo, data_distribuicao, situacao, orgao_julgador, classe
FROM origem.adiantado_processo WHERE nivel <= :teto;
INSERT OR IGNORE INTO processo_assunto
SELECT codigo_assunto, data_distribuicao, numero_processo, situacao
FROM origem.adiantado_processo_assunto WHERE nivel <= :teto;
INSERT INTO assunto
SELECT codigo, COALESCE(MAX(nome), 'Assunto ' || codigo)
FROM origem.adiantado_assunto WHERE nivel <= :teto GROUP BY codigo;
INSERT INTO contagem
SELECT data_distribuicao, situacao, SUM(total)
FROM origem.adiantado_contagem WHERE nivel <= :teto GROUP BY 1, 2;
"""

_TABELAS = ("processo", "processo_assunto", "assunto", "contagem", "em_dia")
_FONTES = (
    "fato_processo",
    "ponte_processo_assunto",
    "dim_assunto",
    "dim_classe",
    "dim_orgao_julgador",
    "dim_situacao",
)
_GATILHOS = {
    f"adiantado_{tabela}_{comando}": (tabela, comando)
    for tabela, comando in product(_FONTES, ["insert", "update", "delete"])
}


def em_dia(conexao: sqlite3.Connection, banco: str) -> bool:
    # Quem recria uma tabela, como fazem os editores de SQLite, leva os gatilhos dela junto.
    objetos = dict(conexao.execute(f"SELECT name, tbl_name FROM {banco}.sqlite_master"))
    return (
        all(objetos.get(nome) == tabela for nome, (tabela, _) in _GATILHOS.items())
        and all(f"adiantado_{tabela}" in objetos for tabela in _TABELAS)
        and bool(conexao.execute(f"SELECT 1 FROM {banco}.adiantado_em_dia").fetchall())
    )


def descartar(conexao: sqlite3.Connection) -> None:
    for gatilho in _GATILHOS:
        conexao.execute(f"DROP TRIGGER IF EXISTS {gatilho}")
    for tabela in _TABELAS:
        conexao.execute(f"DROP TABLE IF EXISTS adiantado_{tabela}")


def preparar(conexao: sqlite3.Connection) -> bool:
    """Cria as tabelas, se a base for grande o bastante, e diz se as criou."""
    if conexao.execute("SELECT COUNT(*) FROM fato_processo").fetchone()[0] < A_PARTIR_DE:
        return False
    for comando in Path(__file__).with_suffix(".sql").read_text(encoding="utf-8").split(";\n"):
        conexao.execute(comando)
    for nome, (tabela, comando) in _GATILHOS.items():
        conexao.execute(
            f"CREATE TRIGGER {nome} AFTER {comando} ON {tabela}"
            " BEGIN DELETE FROM adiantado_em_dia; END"
        )
    return True
