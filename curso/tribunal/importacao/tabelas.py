"""Acha o cabeçalho de uma tabela e lê as suas linhas, em CSV ou em HTML."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html.parser import HTMLParser
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from curso.erros import ErroDoCurso
from curso.tribunal import cnj
from curso.tribunal.importacao.alinhamento import Alinhamento
from curso.tribunal.importacao.colunas import Colunas, Tabela, pontuar
from curso.tribunal.importacao.limites import LINHAS_ATE_O_CABECALHO, MAIOR_LINHA
from curso.tribunal.importacao.relatorio import Ocorrencia
from curso.tribunal.texto import citar

Linhas = Iterator[tuple[int, list[Any]]]
Anotar = Callable[[Ocorrencia], None]

_SEPARADORES = ";,\t|"
_ENGOLIU = "Uma célula contém outras linhas da tabela. Confira as aspas."
_PARECE_DADO = re.compile(r"[\d.-]{14}|sigiloso\(")


class Desalinhada(NamedTuple):
    """No lugar dos campos, a linha cujas células não correspondem às colunas."""

    celulas: list[str]
    colunas: int
    tem_sigilo: bool


class Duvidosa(NamedTuple):
    """No lugar dos campos, a linha que entra, mas cujo nível pode ser de outra coluna ou linha."""

    campos: Sequence[Any]
    motivo: str
    texto: str
    tem_sigilo: bool


class _Engolidas(list[str]):
    """As células de duas ou mais linhas que um par de aspas soltas juntou numa só."""


class SemCabecalho(ErroDoCurso):
    def __init__(self, nome: str) -> None:
        super().__init__(
            f"{nome} não tem, nas primeiras {LINHAS_ATE_O_CABECALHO} linhas, um cabeçalho com a "
            "coluna do número do processo. Chame-a de numero_processo e, num CSV, separe as "
            "colunas com ponto e vírgula, vírgula ou tabulação."
        )


def exibir(nome: str) -> str:
    """Um nome vindo do arquivo, sem nada que o terminal tome por uma ordem."""
    return "".join(filter(str.isprintable, nome))[:100]


def montar(linhas: Linhas, nome: str, anotar: Anotar) -> Tabela:
    """A tabela que começa no cabeçalho, esteja ele na primeira linha ou abaixo de um título."""
    comeco = list(islice(linhas, LINHAS_ATE_O_CABECALHO))
    pontos, onde = _achar_cabecalho(celulas for _, celulas in comeco)
    if not pontos[0]:
        raise SemCabecalho(nome)
    cabecalho = comeco[onde][1]
    colunas = Colunas([celula.strip() for celula in cabecalho], nome)
    avisar_das_colunas(colunas.descartadas, nome, anotar)
    if not colunas.tem_data:
        anotar(Ocorrencia(nome, None, "aviso", "Não há coluna com a data de distribuição."))
    primeiras = comeco[onde + 1 :]
    alinhamento = Alinhamento(cabecalho, colunas, (celulas for _, celulas in primeiras))
    return Tabela(
        nome, _campos(chain(primeiras, linhas), cabecalho, colunas, alinhamento, nome, anotar)
    )


def avisar_das_colunas(descartadas: Iterable[str], nome: str, anotar: Anotar) -> None:
    if lista := ", ".join(map(citar, islice(descartadas, 100))):
        anotar(Ocorrencia(nome, None, "aviso", f"Colunas descartadas: {lista}."))


def _achar_cabecalho(linhas: Iterable[list[str]]) -> tuple[tuple[int, int], int]:
    melhor, onde = (0, 0), 0
    for i, celulas in enumerate(linhas):
        if melhor[0] and any(map(_PARECE_DADO.search, celulas)):
            break
        if (pontos := (pontuar(celulas), len(celulas))) > melhor:
            melhor, onde = pontos, i
    return melhor, onde


def _campos(
    linhas: Linhas,
    cabecalho: list[str],
    colunas: Colunas,
    alinhamento: Alinhamento,
    nome: str,
    anotar: Anotar,
) -> Iterator[tuple[int, Sequence[Any]]]:
    extrair, largura, com_nome = colunas.extrair, len(cabecalho), alinhamento.com_nome
    regular, tem_sigilo = largura == alinhamento.largura, bool(colunas.de_sigilo)
    for linha, celulas in linhas:
        engoliu = type(celulas) is _Engolidas
        if regular and len(celulas) == largura and not (engoliu or any(celulas[com_nome:])):
            celulas.append(None)
            campos = extrair(celulas)
            if campos[0][-1:].isdigit():  # o caso comum, sem mais perguntas
                yield linha, campos
                continue
            celulas.pop()
        if not "".join(celulas).strip(" \t\r\n\x1a\xa0") or _repete(celulas, cabecalho):
            continue
        if _e_outro_cabecalho(celulas):
            raise ErroDoCurso(
                f"{nome}, linha {linha}: começa outra tabela, com outras colunas. "
                "Ponha cada tabela num arquivo."
            )
        if "".join(celulas[largura:]).strip():
            yield linha, Desalinhada(celulas, largura, tem_sigilo)
            continue
        campos = extrair([*celulas, *[""] * (largura - len(celulas)), None])
        if motivo := _ENGOLIU if engoliu else alinhamento.duvida(celulas):
            yield linha, Duvidosa(campos, motivo, " | ".join(celulas), tem_sigilo)
            continue
        if len(celulas) < com_nome and _PARECE_DADO.search(campos[0]):
            motivo = f"Há {len(celulas)} células para {com_nome} colunas. As últimas ficam vazias."
            anotar(Ocorrencia(nome, linha, "aviso", motivo))
        yield linha, campos


def _e_outro_cabecalho(celulas: list[str]) -> bool:
    if (pontos := pontuar(celulas)) != 1:
        return pontos > 1
    return sum(map(bool, celulas)) > 1 and not re.search(r"\d", "".join(celulas))


def _repete(celulas: list[str], cabecalho: list[str]) -> bool:
    """O cabeçalho volta a cada página de um relatório e a cada arquivo emendado."""
    return [c.strip('\ufeff" ') for c in celulas] == [c.strip('\ufeff" ') for c in cabecalho]


def de_csv(texto: IO[str], nome: str, anotar: Anotar) -> Tabela:
    linhas = _linhas_de_texto(texto, nome)
    comeco = list(islice(linhas, LINHAS_ATE_O_CABECALHO + 1))
    achados = {s: _achar_cabecalho(_partir(linha, s) for linha in comeco) for s in _SEPARADORES}
    separador = max(achados, key=lambda s: achados[s][0])
    (pontos, largura), onde = achados[separador]
    if not pontos:
        raise SemCabecalho(nome)
    # Há quem escreva o cabeçalho com um separador, e o banco de dados, as linhas com outro.
    primeira = next((linha for linha in comeco[onde + 1 :] if linha.strip()), "")
    dos_dados = separador
    if len(_partir(primeira, separador)) == 1:
        dos_dados = next((s for s in _SEPARADORES if len(_partir(primeira, s)) == largura), ";")
    if dos_dados == separador or len(_partir(primeira, dos_dados)) != largura:
        celulas = _celulas(chain(comeco[onde:], linhas), separador, largura, onde, nome)
    else:
        dados = _celulas(chain(comeco[onde + 1 :], linhas), dos_dados, largura, onde + 1, nome)
        celulas = chain([(onde + 1, _partir(comeco[onde], separador))], dados)
    return montar(celulas, nome, anotar)


def _linhas_de_texto(texto: IO[str], nome: str) -> Iterator[str]:
    while linha := texto.readline(MAIOR_LINHA + 1):
        if len(linha) > MAIOR_LINHA:
            raise ErroDoCurso(f"{nome} tem uma linha de mais de {MAIOR_LINHA} caracteres.")
        yield linha


def _partir(linha: str, separador: str) -> list[str]:
    return next(csv.reader([linha[:100_000]], delimiter=separador, skipinitialspace=True), [])


def _celulas(linhas: Iterable[str], separador: str, largura: int, antes: int, nome: str) -> Linhas:
    # Sem `strict`, aspas que não fecham engoliriam as linhas seguintes em silêncio.
    leitor = csv.reader(linhas, delimiter=separador, skipinitialspace=True, strict=True)
    linha = antes + 1
    try:
        for celulas in leitor:
            ultima = antes + leitor.line_num
            if ultima > linha and _engoliu(celulas, separador, largura):
                celulas = _Engolidas(celulas)
            yield linha, celulas
            linha = ultima + 1
    except csv.Error:
        raise ErroDoCurso(
            f"{nome}, linha {linha}: há aspas que não fecham no fim da célula, ou uma célula de "
            f"mais de {csv.field_size_limit()} caracteres. Corrija a linha."
        ) from None


def _engoliu(celulas: list[str], separador: str, largura: int) -> bool:
    """Sem as aspas, haveria aqui dois números de processo e separadores para duas linhas."""
    texto = separador.join(celulas)
    return texto.count(separador) >= 2 * (largura - 1) > 0 and (
        sum(bool(cnj.encontrar(linha)) for linha in texto.splitlines()) > 1
    )


class _Html(HTMLParser):
    """O "XLS" de muitos sistemas é uma página com uma tabela."""

    def __init__(self) -> None:
        super().__init__()
        self.prontas: list[list[str]] = []
        self._linha: list[str] | None = None
        self._na_celula = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.handle_endtag("tr")
            self._linha = []
        elif tag in ("td", "th") and self._linha is not None:
            self._linha.append("")
            self._na_celula = True
        elif tag == "br" and self._linha and self._na_celula:
            self._linha[-1] += "\n"

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th"):
            self._na_celula = False
        elif tag in ("tr", "table") and self._linha is not None:
            self.prontas.append([celula.strip() for celula in self._linha])
            self._linha = None

    def handle_data(self, data: str) -> None:
        if self._linha and self._na_celula and len(self._linha[-1]) < MAIOR_LINHA:
            self._linha[-1] += re.sub(r"\s+", " ", data)


def de_html(texto: IO[str], nome: str, anotar: Anotar) -> Tabela:
    def linhas() -> Iterator[list[str]]:
        pagina = _Html()
        while bloco := texto.read(MAIOR_LINHA):
            pagina.feed(bloco)
            if len(pagina.rawdata) > MAIOR_LINHA:
                raise ErroDoCurso(f"{nome} tem uma marca HTML que não fecha. Exporte-o de novo.")
            yield from pagina.prontas
            pagina.prontas.clear()
        pagina.handle_endtag("table")
        yield from pagina.prontas

    try:
        return montar(enumerate(linhas(), 1), nome, anotar)
    except SemCabecalho:
        raise ErroDoCurso(
            f"{nome} é HTML ou XML e não tem uma tabela com a coluna do número do processo. "
            "Se ele abre no Excel, salve-o como XLSX."
        ) from None
