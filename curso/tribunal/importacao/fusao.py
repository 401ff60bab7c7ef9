"""Junta as linhas de um mesmo processo, entre si e com o que a base já tem, e as grava."""

import sqlite3
from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from curso.tribunal.importacao import movimentos
from curso.tribunal.importacao.datas import Datas
from curso.tribunal.importacao.entrada import SO_O_NIVEL, Entrada
from curso.tribunal.importacao.relatorio import Ocorrencia, Relatorio, Tipo

_DA_BASE = -1  # na fonte; a linha é então o id_processo
_LOTE = 5_000

_TRAZER_DA_BASE = f"""
INSERT INTO entrada
SELECT numero_processo, tribunal, grau, IFNULL(data_distribuicao, ''), IFNULL(id_classe, 0),
  IFNULL(id_orgao_julgador, 0), IIF(id_situacao = :sem_situacao, 0, id_situacao), id_nivel_sigilo,
  (SELECT IFNULL(GROUP_CONCAT(id_assunto), '') FROM ponte_processo_assunto p
   WHERE p.id_processo = f.id_processo), '', {_DA_BASE}, id_processo
FROM fato_processo f WHERE numero_processo IN (SELECT numero FROM entrada)
"""
_GRAVAR = """
INSERT OR REPLACE INTO fato_processo (
  id_processo, numero_processo, tribunal, grau, data_distribuicao, id_classe, id_orgao_julgador,
  id_situacao, id_nivel_sigilo
) VALUES (?, ?, ?, ?, NULLIF(?, ''), NULLIF(?, 0), NULLIF(?, 0), IFNULL(NULLIF(?, 0), {}), ?)
"""
_CAMPOS = {"data": "data", "classe": "classe", "orgao": "órgão", "situacao": "situação"}


class Linha(NamedTuple):
    numero: str
    tribunal: str
    grau: str
    data: str
    classe: int
    orgao: int
    situacao: int
    nivel: int
    assuntos: str
    atualizacao: str
    fonte: int
    linha: int


class Fusao:
    def __init__(self, conexao: sqlite3.Connection, entrada: Entrada, relatorio: Relatorio) -> None:
        self._conexao, self._fontes, self._relatorio = conexao, entrada.fontes, relatorio
        situacoes = entrada.dimensoes.situacoes
        self._sem_situacao = situacoes["Não informada"]
        self._avanco = {situacoes[nome]: i for nome, i in movimentos.AVANCO.items()}
        self._datas = Datas("dma")
        self._ultimo = conexao.execute("SELECT MAX(id_processo) FROM fato_processo").fetchone()[0]
        self._fatos: list[tuple[Any, ...]] = []
        self._pontes: list[tuple[int, str]] = []
        self.mudou = False

    def executar(self, progresso: Callable[[float], object]) -> None:
        if self._ultimo is None:
            self._ultimo = 0
        else:
            self._conexao.execute(_TRAZER_DA_BASE, {"sem_situacao": self._sem_situacao})
        total = self._conexao.execute("SELECT MAX(rowid) FROM entrada").fetchone()[0]
        # Em ordem de número, as repetições ficam vizinhas e o índice da base só cresce no fim.
        linhas = self._conexao.execute("SELECT * FROM entrada ORDER BY numero")
        for feitos, (_, iguais) in enumerate(groupby(linhas, itemgetter(0)), 1):
            grupo = list(iguais)
            if len(grupo) == 1 and grupo[0][6] != SO_O_NIVEL:
                self._criar(grupo[0])
            else:
                self._juntar(list(map(Linha._make, grupo)))
            if not feitos % _LOTE:
                self._descarregar()
                progresso(feitos / total)
        self._descarregar()
        self._conexao.execute("DROP TABLE entrada")

    def _juntar(self, grupo: list[Linha]) -> None:
        nivel = max(linha.nivel for linha in grupo)
        aceitas = [linha for linha in grupo if linha.situacao != SO_O_NIVEL]
        if aceitas and nivel > max(linha.nivel for linha in aceitas):
            culpada = max(grupo, key=lambda linha: linha.nivel)
            self._anotar(culpada, f"O processo desta linha rejeitada fica com o nível {nivel}.")
        for instancia in _instancias(aceitas):
            antigas = [linha for linha in instancia if linha.fonte == _DA_BASE]
            novas = [linha for linha in instancia if linha.fonte != _DA_BASE]
            if len(novas) > 1:
                novas.sort(key=self._preferencia, reverse=True)
            final = _fundir([*novas, *antigas], instancia[0], nivel)
            if novas:
                self._relatar(novas, nivel, grupo)
            if not antigas:
                self._criar(final)
            elif final[:8] != antigas[0][:8] or _ids([final]) != _ids(antigas[:1]) or antigas[1:]:
                self._relatorio.atualizadas += bool(novas)
                self._atualizar(antigas, final)
            else:
                self._relatorio.inalteradas += bool(novas)

    def _preferencia(self, linha: Linha) -> tuple[object, ...]:
        """A atualizada por último; depois, a do último arquivo; depois, a mais adiantada."""
        quando = movimentos.instante(linha.atualizacao, self._datas)
        return quando, linha.fonte, self._avanco.get(linha.situacao, -1), linha.data, -linha.linha

    def _relatar(self, novas: list[Linha], nivel: int, grupo: list[Linha]) -> None:
        principal = novas[0]
        for linha in novas[1:]:
            motivo = f"Repete o processo da {self._citar(principal, linha)}."
            if conflitos := [
                nome
                for campo, nome in _CAMPOS.items()
                if len({getattr(linha, campo), getattr(principal, campo)} - {"", 0}) > 1
            ]:
                motivo += f" Vale a outra em: {', '.join(conflitos)}."
            if linha.nivel != principal.nivel:
                motivo += f" Os níveis diferem, e vale o maior, {nivel}."
            self._relatorio.mescladas += 1
            self._anotar(linha, motivo, "mesclada")
        if (dito := max(linha.nivel for linha in novas)) < nivel:
            maior = max(grupo, key=lambda linha: (linha.nivel, -linha.fonte))
            onde = "base" if maior.fonte == _DA_BASE else self._citar(maior, principal)
            self._anotar(principal, f"O nível {dito} não vale: na {onde}, o processo tem {nivel}.")

    def _citar(self, outra: Linha, daqui: Linha) -> str:
        arquivo = "" if outra.fonte == daqui.fonte else f" de {self._fontes[outra.fonte]}"
        return f"linha {outra.linha}{arquivo}"

    def _anotar(self, linha: Linha, motivo: str, tipo: Tipo = "aviso") -> None:
        ocorrencia = Ocorrencia(self._fontes[linha.fonte], linha.linha, tipo, motivo)
        self._relatorio.ocorrencias.append(ocorrencia)

    def _criar(self, linha: tuple[Any, ...]) -> None:
        self._relatorio.novas += 1
        self._ultimo += 1
        self._guardar(self._ultimo, linha)

    def _atualizar(self, antigas: list[Linha], final: Linha) -> None:
        for sobra in antigas[1:]:
            for tabela in ("ponte_processo_assunto", "fato_processo"):
                self._conexao.execute(f"DELETE FROM {tabela} WHERE id_processo = ?", [sobra.linha])
        self._guardar(antigas[0].linha, final)

    def _guardar(self, id_processo: int, linha: tuple[Any, ...]) -> None:
        self._fatos.append((id_processo, *linha[:8]))
        if linha[8]:
            for id_assunto in linha[8].split(","):
                self._pontes.append((id_processo, id_assunto))

    def _descarregar(self) -> None:
        self.mudou = self.mudou or bool(self._fatos)
        self._conexao.executemany(_GRAVAR.format(self._sem_situacao), self._fatos)
        ligar = "INSERT OR IGNORE INTO ponte_processo_assunto VALUES (?, ?)"
        self._conexao.executemany(ligar, self._pontes)
        self._fatos.clear()
        self._pontes.clear()


def _instancias(linhas: list[Linha]) -> Iterable[list[Linha]]:
    """Agrupa por tribunal e grau. A linha que não os informa fica com a primeira compatível."""
    grupos: dict[tuple[str, str], list[Linha]] = {}
    for linha in sorted(linhas, key=lambda x: (not x.grau, not x.tribunal, x.grau, x.tribunal)):
        compativeis = (
            (tribunal, grau)
            for tribunal, grau in grupos
            if linha.tribunal in ("", tribunal) and linha.grau in ("", grau)
        )
        grupos.setdefault(next(compativeis, (linha.tribunal, linha.grau)), []).append(linha)
    return grupos.values()


def _ids(linhas: list[Linha]) -> set[str]:
    return {id_assunto for linha in linhas for id_assunto in linha.assuntos.split(",")} - {""}


def _fundir(linhas: list[Linha], instancia: Linha, nivel: int) -> Linha:
    """Em cada campo vale a primeira linha que o informa. Os assuntos se somam."""
    _, _, _, data, classe, orgao, situacao, *_ = linhas[0]
    for outra in linhas[1:]:
        data, classe = data or outra.data, classe or outra.classe
        orgao, situacao = orgao or outra.orgao, situacao or outra.situacao
    assuntos = ",".join(sorted(_ids(linhas)))
    return Linha(*instancia[:3], data, classe, orgao, situacao, nivel, assuntos, "", 0, 0)
