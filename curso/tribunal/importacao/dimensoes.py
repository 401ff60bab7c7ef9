"""Dá a cada grafia de assunto, classe e órgão a sua linha na base."""

import sqlite3
from collections import defaultdict
from typing import Any

from curso.erros import ErroDoCurso
from curso.tribunal.importacao.assuntos import PRIMEIRO_CODIGO_LOCAL
from curso.tribunal.texto import citar, sem_acentos

_CHAVES = {
    "assunto": ("codigo", "nome"),
    "classe": ("codigo", "nome"),
    "orgao_julgador": ("tribunal", "codigo", "nome"),
}


class Dimensoes:
    def __init__(self, conexao: sqlite3.Connection) -> None:
        self._conexao = conexao
        self.situacoes: dict[str | None, int] = dict(
            conexao.execute("SELECT nome, id_situacao FROM dim_situacao")
        )
        self._ids: dict[str, dict[tuple[Any, ...], Any]] = {}
        for nome, chave in _CHAVES.items():
            linhas = conexao.execute(f"SELECT id_{nome}, {', '.join(chave)} FROM dim_{nome}")
            self._ids[nome] = {linha[1:]: linha[0] for linha in linhas}

    def id_de(self, dimensao: str, *chave: Any) -> int:
        ids = self._ids[dimensao]
        if chave not in ids:
            campos = dict(zip(_CHAVES[dimensao], chave, strict=True))
            if dimensao != "classe":
                campos["nome_busca"] = campos["nome"] and sem_acentos(campos["nome"])
            ids[chave] = self._conexao.execute(
                f"INSERT INTO dim_{dimensao} ({', '.join(campos)})"
                f" VALUES ({', '.join('?' * len(campos))})",
                tuple(campos.values()),
            ).lastrowid
        return ids[chave]

    def nomes(self, dimensao: str) -> dict[int, str]:
        return {id_: sem_acentos(chave[-1] or "") for chave, id_ in self._ids[dimensao].items()}

    def assuntos_partidos(self) -> list[str]:
        """Os nomes que vieram ora com o código do CNJ, ora sem ele."""
        locais: dict[int, str] = {}
        origens = defaultdict(set)
        for codigo, nome in self._ids["assunto"]:
            local = codigo >= PRIMEIRO_CODIGO_LOCAL
            if local and sem_acentos(locais.setdefault(codigo, nome)) != sem_acentos(nome):
                raise ErroDoCurso(
                    f"Os assuntos {citar(nome)} e {citar(locais[codigo])} receberiam o mesmo "
                    "código. Informe o código de um deles, como em 'Furto (3416)'."
                )
            origens[sem_acentos(nome or "")].add(local)
        return sorted(nome for nome in locais.values() if len(origens[sem_acentos(nome)]) > 1)
