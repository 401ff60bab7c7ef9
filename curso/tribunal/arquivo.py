"""O arquivo de uma base: como reconhecê-lo, abri-lo só para leitura e criá-lo."""

import sqlite3
import struct
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from curso.caminhos import material
from curso.erros import ErroDoCurso
from curso.tribunal.texto import sem_acentos

# Os mesmos valores dos PRAGMAs de dados/esquema.sql.
MARCA = int.from_bytes(b"ALFR", "big")
VERSAO = 1

# Do cabeçalho do SQLite: a assinatura, o user_version (byte 60) e o application_id (byte 68).
_CABECALHO = struct.Struct(">16s44xi4xi")


class Assunto(NamedTuple):
    codigo: int
    nome: str | None


class Registro(NamedTuple):
    """Uma linha de `fato_processo`, com os nomes no lugar das chaves."""

    numero_processo: str
    nivel_sigilo: int
    data_distribuicao: str | None = None
    situacao: str = "Não informada"
    orgao_julgador: str | None = None
    classe: str | None = None
    assuntos: tuple[Assunto, ...] = ()
    tribunal: str = ""
    grau: str = ""


def endereco_de_leitura(base: Path) -> str:
    """O URI que abre a base sem poder criá-la nem alterá-la; `ErroDoCurso` se não for uma base."""
    conferir(base, "Indique uma base do curso ou, para usar a de exemplo, não indique nenhuma.")
    uri = base.resolve().as_uri()
    if not uri.startswith("file:///"):
        # Uma pasta de rede do Windows: o SQLite só aceita o servidor como parte do caminho.
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?mode=ro"


def conferir(base: Path, saida: str) -> None:
    """Recusa o que não é uma base; `saida` é o próximo passo que o erro sugere."""
    # Lê os bytes por conta própria: ao abrir o banco de outro programa, mesmo só para leitura,
    # o SQLite pode deixar arquivos auxiliares ao lado dele.
    try:
        if not base.is_file():
            motivo = "não é um arquivo" if base.exists() else "não existe"
            raise ErroDoCurso(f"A base {base} {motivo}. {saida}")
        with base.open("rb") as arquivo:
            cabecalho = arquivo.read(_CABECALHO.size).ljust(_CABECALHO.size, b"\0")
    except OSError as erro:
        raise ErroDoCurso(
            f"Não foi possível ler {base} ({erro.strerror}). Confira o caminho e as permissões."
        ) from erro
    assinatura, versao, marca = _CABECALHO.unpack(cabecalho)
    if assinatura != b"SQLite format 3\0" or marca != MARCA or versao < 1:
        raise ErroDoCurso(f"O arquivo {base} não é uma base do curso. {saida}")
    if versao > VERSAO:
        raise ErroDoCurso(
            f"A base {base} está no formato {versao}, e esta versão do curso só lê até o "
            f"{VERSAO}. Atualize o curso."
        )


def esquema() -> str:
    return (material() / "dados" / "esquema.sql").read_text(encoding="utf-8")


@contextmanager
def nova_base(destino: Path) -> Iterator[sqlite3.Connection]:
    """Uma base vazia, que só aparece em `destino` depois de inteiramente gravada."""
    with tempfile.TemporaryDirectory(dir=destino.parent, prefix=".rascunho-") as pasta:
        rascunho = Path(pasta) / "base"
        with closing(sqlite3.connect(rascunho)) as conexao:
            conexao.executescript(f"BEGIN; {esquema()}")
            yield conexao
            conexao.commit()
        rascunho.replace(destino)


def gravar(
    conexao: sqlite3.Connection, registros: Iterable[Registro], catalogo: Iterable[Assunto] = ()
) -> None:
    """Preenche uma base vazia. Os assuntos de `catalogo` entram mesmo que não tenham processo."""
    situacoes = dict(conexao.execute("SELECT nome, id_situacao FROM dim_situacao"))

    def inserir(tabela: str, **campos: object) -> int | None:
        sql = f"INSERT INTO {tabela} ({', '.join(campos)}) VALUES ({', '.join('?' * len(campos))})"
        return conexao.execute(sql, tuple(campos.values())).lastrowid

    @cache
    def id_assunto(codigo: int, nome: str | None) -> int | None:
        busca = nome and sem_acentos(nome)
        return inserir("dim_assunto", codigo=codigo, nome=nome, nome_busca=busca)

    @cache
    def id_classe(nome: str) -> int | None:
        return inserir("dim_classe", nome=nome)

    @cache
    def id_orgao(tribunal: str, nome: str) -> int | None:
        busca = sem_acentos(nome)
        return inserir("dim_orgao_julgador", tribunal=tribunal, nome=nome, nome_busca=busca)

    for assunto in catalogo:
        id_assunto(*assunto)
    for r in registros:
        id_processo = inserir(
            "fato_processo",
            numero_processo=r.numero_processo,
            tribunal=r.tribunal,
            grau=r.grau,
            data_distribuicao=r.data_distribuicao,
            id_classe=id_classe(r.classe) if r.classe else None,
            id_orgao_julgador=id_orgao(r.tribunal, r.orgao_julgador) if r.orgao_julgador else None,
            id_situacao=situacoes[r.situacao],
            id_nivel_sigilo=r.nivel_sigilo,
        )
        for chave in {id_assunto(*assunto) for assunto in r.assuntos}:
            inserir("ponte_processo_assunto", id_processo=id_processo, id_assunto=chave)
