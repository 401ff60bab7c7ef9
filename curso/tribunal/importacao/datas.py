"""Lê as datas de um arquivo. Vale o dia escrito: converter o fuso recuaria as de meia-noite."""

import re
from datetime import date, timedelta

from curso.erros import ErroDoCurso
from curso.tribunal.importacao import valores
from curso.tribunal.texto import citar, sem_acentos

_NOMES = "jan fev|feb mar abr|apr mai|may jun jul ago|aug set|sep out|oct nov dez|dec"
_MESES = {nome: i for i, nomes in enumerate(_NOMES.split(), 1) for nome in nomes.split("|")}
_HORA = re.compile(r"(?:t|,? (?:as |- )?)\d{1,2}[:h].*$")
_DIA_DA_SEMANA = re.compile(r"^[a-z-]+\.?, ")
_ANO_NA_FRENTE = re.compile(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)(?:z|[-+]\d\d:\d\d)?")
_ANO_NO_FIM = re.compile(r"(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)")
_POR_EXTENSO = (
    re.compile(r"(?P<d>\d\d?)[o°]?\W*(?:de )?(?P<m>[a-z]{3,9})\W*(?:de )?(?P<a>\d{4}|\d\d)"),
    re.compile(r"(?P<m>[a-z]{3,9})\W+(?P<d>\d\d?)(?:st|nd|rd|th)?\W+(?P<a>\d{4})"),
)
_DIA_ZERO_DO_EXCEL, _DIA_ZERO_DO_UNIX = date(1899, 12, 30), date(1970, 1, 1)
_MAIS_LEMBRADAS = 100_000


class Datas:
    """Lembra o que já leu, para ser rápido e para notar um arquivo com o mês antes do dia."""

    def __init__(self, ordem: str | None) -> None:
        self._ordem = ordem
        self._amanha = date.today() + timedelta(days=1)
        self._lidas: dict[str, str | None] = {}
        self._exemplos: dict[str, tuple[int, str]] = {}

    def ler(self, celula: str, linha: int) -> str | None:
        """AAAA-MM-DD; `None` se a célula está vazia; `ValueError` se não é uma data possível."""
        if lida := self._lidas.get(celula):
            return lida
        # Sem a hora, as datas de um arquivo são poucas.
        if celula[13:14] == ":" and celula[10] in "T ":
            dia = celula[:10]
        else:
            dia = celula[:8] if len(celula) == 14 and celula.isdigit() else celula
        if dia not in self._lidas:
            if len(self._lidas) > _MAIS_LEMBRADAS:
                self._lidas.clear()
            self._lidas[dia] = self._interpretar(celula, linha)
        return self._lidas[dia]

    def conferir(self, arquivo: str) -> str | None:
        """No fim do arquivo: recusa-o se a ordem é duvidosa, ou devolve o aviso que couber."""
        if self._ordem or "ambas" not in self._exemplos or "dma" in self._exemplos:
            return None
        ambigua = citar(self._exemplos["ambas"][1])
        if "mda" not in self._exemplos:
            return f"Datas como {ambigua} foram lidas como dia/mês. Se não são, use --datas mda."
        linha, celula = self._exemplos["mda"]
        raise ErroDoCurso(
            f"{arquivo}, linha {linha}: {citar(celula)} tem o mês antes do dia, e então {ambigua} "
            "pode ser duas datas. Informe a ordem com --datas mda ou --datas dma."
        )

    def _interpretar(self, celula: str, linha: int) -> str | None:
        escrito = _DIA_DA_SEMANA.sub("", _HORA.sub("", sem_acentos(valores.texto(celula))))
        if not escrito:
            return None
        if achado := _ANO_NO_FIM.fullmatch(escrito):
            data = self._pela_ordem(achado, linha)
        else:
            data = self._sem_ambiguidade(escrito)
        if data is None:
            raise ValueError(f"Data ilegível ou impossível: {citar(celula)}.")
        return data.isoformat()

    def _pela_ordem(self, achado: re.Match[str], linha: int) -> date | None:
        um, outro, ano = achado.groups()
        if um.lstrip("0") != outro.lstrip("0"):
            cabe = {"dma": int(outro) <= 12, "mda": int(um) <= 12}
            ordens = [ordem for ordem in cabe if cabe[ordem]]
            if self._data(ano, outro, um) or self._data(ano, um, outro):
                tipo = ordens[0] if len(ordens) == 1 else "ambas"
                self._exemplos.setdefault(tipo, (linha, achado[0]))
        dia, mes = (outro, um) if self._ordem == "mda" else (um, outro)
        if int(mes) > 12 and self._data(ano, dia, mes):
            raise ValueError(f"{citar(achado[0])} parece ter dia e mês trocados (veja --datas).")
        return self._data(ano, mes, dia)

    def _sem_ambiguidade(self, escrito: str) -> date | None:
        if achado := _ANO_NA_FRENTE.fullmatch(escrito):
            return self._data(*achado.groups())
        for padrao in _POR_EXTENSO:
            if (achado := padrao.fullmatch(escrito)) and achado["m"][:3] in _MESES:
                return self._data(achado["a"], _MESES[achado["m"][:3]], achado["d"])
        if not (achado := re.fullmatch(r"(\d+)(?:[.,]\d+|t\d{4,6}z?)?", escrito)):
            return None
        d = achado[1]
        if len(d) in (8, 12, 14, 17) and (data := self._data(d[:4], d[4:6], d[6:8])):
            return data
        if len(d) == 5:
            data = _DIA_ZERO_DO_EXCEL + timedelta(days=int(d))
        elif len(d) in (10, 12, 13):  # segundos ou milissegundos
            data = _DIA_ZERO_DO_UNIX + timedelta(seconds=int(d) // (1 if len(d) == 10 else 1000))
        else:
            return self._data(d[4:], d[2:4], d[:2]) if len(d) == 8 else None
        return data if data <= self._amanha else None

    def _data(self, ano: str, mes: str | int, dia: str) -> date | None:
        seculo = 0 if len(ano) > 2 else 2000 if int(ano) <= self._amanha.year % 100 else 1900
        try:
            data = date(seculo + int(ano), int(mes), int(dia))
        except ValueError:
            return None
        return data if data.year >= 1900 and data <= self._amanha else None
