"""Junta as linhas de um mesmo processo, entre si e com o que a base já tem, e as grava."""

import sqlite3
from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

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
# Em ordem de número, as repetições ficam vizinhas e o índice da base só cresce no fim.
_ORDENAR = f"""
CREATE TEMP TABLE ordenada AS
SELECT numero, tribunal, grau, data, classe, orgao, situacao, nivel, assuntos,
  COUNT(*) = 1 AND situacao <> {SO_O_NIVEL} AS sozinha
FROM entrada GROUP BY numero
"""
_GRAVAR = """
INSERT OR REPLACE INTO fato_processo (
  id_processo, numero_processo, tribunal, grau, data_distribuicao, id_classe, id_orgao_julgador,
  id_situacao, id_nivel_sigilo
)
SELECT {id}, numero, tribunal, grau, NULLIF(data, ''), NULLIF(classe, 0), NULLIF(orgao, 0),
  IIF(situacao, situacao, :sem_situacao), nivel
FROM {tabela} WHERE {condicao}
"""
_LIGAR = """
INSERT OR IGNORE INTO ponte_processo_assunto
SELECT {id}, value FROM {tabela} CROSS JOIN json_each('[' || assuntos || ']') WHERE {condicao}
"""
_CAMPOS = ("data", "classe", "órgão", "situação")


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
        self._classes = entrada.dimensoes.nomes("classe")
        self._orgaos = entrada.dimensoes.nomes("orgao_julgador")
        self._datas = Datas("dma")
        [(self._ultimo,)] = conexao.execute("SELECT IFNULL(MAX(id_processo), 0) FROM fato_processo")
        self.mudou = False

    def executar(self, progresso: Callable[[float], object]) -> None:
        executar = self._conexao.execute
        if self._ultimo:
            executar(_TRAZER_DA_BASE, {"sem_situacao": self._sem_situacao})
        executar(_ORDENAR)
        progresso(0.3)
        # Quase toda linha é a única do seu número, e essas não precisam passar pelo Python.
        self._relatorio.novas += self._gravar(
            "ordenada", f"{self._ultimo} + ordenada.rowid", "sozinha"
        )
        [(numeros,)] = executar("SELECT COUNT(*) FROM ordenada")
        self._ultimo += numeros
        repetidos = numeros - self._relatorio.novas
        progresso(0.6)
        executar(f"CREATE TEMP TABLE fundida (chave, {', '.join(Linha._fields[:9])})")
        linhas = executar(
            "SELECT * FROM entrada"
            " WHERE numero IN (SELECT numero FROM ordenada WHERE NOT sozinha) ORDER BY numero"
        )
        for feitos, (_, grupo) in enumerate(groupby(map(Linha._make, linhas), itemgetter(0)), 1):
            self._juntar(list(grupo))
            if not feitos % _LOTE:
                progresso(0.6 + 0.4 * feitos / repetidos)
        self._gravar("fundida", "chave", "TRUE")

    def _gravar(self, tabela: str, chave: str, condicao: str) -> int:
        partes = {"tabela": tabela, "id": chave, "condicao": condicao}
        valores = {"sem_situacao": self._sem_situacao}
        gravadas = self._conexao.execute(_GRAVAR.format(**partes), valores).rowcount
        self._conexao.execute(_LIGAR.format(**partes))
        self.mudou = self.mudou or gravadas > 0
        return gravadas

    def _juntar(self, grupo: list[Linha]) -> None:
        um, outro = grupo[0], grupo[-1]
        if len(grupo) == 2 and um[:9] == outro[:9] and _DA_BASE in (um.fonte, outro.fonte):
            self._relatorio.inalteradas += 1  # o caso comum de quem importa de novo
            return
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
            pares = zip(_CAMPOS, self._comparavel(linha), self._comparavel(principal), strict=True)
            if conflitos := [campo for campo, um, outro in pares if um and outro and um != outro]:
                motivo += f" Vale a outra em: {', '.join(conflitos)}."
            if linha.nivel != principal.nivel:
                motivo += f" Os níveis diferem, e vale o maior, {nivel}."
            self._relatorio.mescladas += 1
            self._anotar(linha, motivo, "mesclada")
        if (dito := max(linha.nivel for linha in novas)) < nivel:
            maior = max(grupo, key=lambda linha: (linha.nivel, -linha.fonte))
            onde = "base" if maior.fonte == _DA_BASE else self._citar(maior, principal)
            self._anotar(principal, f"O nível {dito} não vale: na {onde}, o processo tem {nivel}.")

    def _comparavel(self, linha: Linha) -> tuple[object, ...]:
        """Pelos nomes: a mesma classe, com e sem o código, não é um conflito."""
        classe, orgao = self._classes.get(linha.classe), self._orgaos.get(linha.orgao)
        return linha.data, classe, orgao, linha.situacao

    def _citar(self, outra: Linha, daqui: Linha) -> str:
        arquivo = "" if outra.fonte == daqui.fonte else f" de {self._fontes[outra.fonte]}"
        return f"linha {outra.linha}{arquivo}"

    def _anotar(self, linha: Linha, motivo: str, tipo: Tipo = "aviso") -> None:
        ocorrencia = Ocorrencia(self._fontes[linha.fonte], linha.linha, tipo, motivo)
        self._relatorio.ocorrencias.append(ocorrencia)

    def _criar(self, linha: Linha) -> None:
        self._relatorio.novas += 1
        self._ultimo += 1
        self._guardar(self._ultimo, linha)

    def _atualizar(self, antigas: list[Linha], final: Linha) -> None:
        for sobra in antigas[1:]:
            for tabela in ("ponte_processo_assunto", "fato_processo"):
                self._conexao.execute(f"DELETE FROM {tabela} WHERE id_processo = ?", [sobra.linha])
        self._guardar(antigas[0].linha, final)

    def _guardar(self, id_processo: int, linha: Linha) -> None:
        sql = "INSERT INTO fundida VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._conexao.execute(sql, (id_processo, *linha[:9]))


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
