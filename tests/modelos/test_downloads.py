"""Downloads interrompidos, bloqueados e adulterados: bibliotecas de verdade, origens locais."""

import asyncio
import hashlib
import io
import json
import os
import sys
import tarfile
import threading

import pytest
from rattler import Subdir

from curso.caminhos import cache
from curso.erros import ErroDoCurso
from curso.modelos import base, instalacao
from tests.modelos.apoio import esperar, processos_python, servir, servir_pasta
from tests.modelos.inspecao import rede_que_inspeciona

pytestmark = pytest.mark.usefixtures("isolado")
CONTEUDO = b"pesos" * 1000
RESUMO = hashlib.sha256(CONTEUDO).hexdigest()
BAIXAR = (
    "import time; time.sleep = lambda _: None; "  # o huggingface-hub espera entre as tentativas
    f"from curso.modelos import base; base.SHA256 = {{base.PESOS: {RESUMO!r}}}; base.obter_base()"
)


@pytest.fixture
def hub(request, tmp_path):
    """Um Hugging Face de mentira. Com `travado`, para no meio do arquivo."""
    fim = threading.Event()
    tls, autoridade = rede_que_inspeciona(tmp_path) if hasattr(request, "param") else (None, None)

    def tratar(pedido):
        pedido.send_response(servidor.codigo)
        pedido.send_header("X-Repo-Commit", base.REVISAO)
        pedido.send_header("X-Xet-Hash", RESUMO)  # convida a baixar por outro protocolo
        pedido.send_header("X-Xet-Refresh-Route", f"{servidor.endereco}/xet")
        pedido.send_header("ETag", f'"{RESUMO}"')
        pedido.send_header("Content-Length", str(len(servidor.conteudo)))
        pedido.end_headers()
        if pedido.command == "GET":
            pedido.wfile.write(servidor.conteudo[:100])
            if servidor.travado:
                fim.wait()
            pedido.wfile.write(servidor.conteudo[100:])

    with servir(tratar, tls) as servidor, processos_python() as rodar:
        servidor.autoridade = autoridade
        servidor.codigo, servidor.conteudo, servidor.travado = 200, CONTEUDO, False
        servidor.baixar = lambda: rodar(BAIXAR)
        os.environ.update(HF_ENDPOINT=servidor.endereco, HF_HOME=str(cache().parent / "hf"))
        for nome in ("HF_HUB_OFFLINE", "HF_HUB_DISABLE_XET"):
            os.environ.pop(nome, None)
        yield servidor
        fim.set()


def arquivos_no_cache():
    return [arquivo for arquivo in cache().rglob("*") if arquivo.is_file()]


def test_download_morto_no_meio_recomeca_sem_deixar_pedacos(hub):
    hub.travado = True
    interrompido = hub.baixar()
    esperar(lambda: list(cache().rglob("*.incomplete")))
    interrompido.kill()
    interrompido.wait()
    hub.travado = False
    assert hub.baixar().wait() == 0
    assert [arquivo.read_bytes() for arquivo in arquivos_no_cache()] == [CONTEUDO]
    assert any(base.REVISAO in rota for rota in hub.rotas)

    hub.rotas.clear()
    assert hub.baixar().communicate() == ("", "")
    assert hub.rotas == []


def test_arquivo_estragado_no_cache_e_baixado_de_novo(hub):
    estragado = cache() / "smollm2-135m" / base.PESOS
    estragado.parent.mkdir(parents=True)
    estragado.write_bytes(CONTEUDO[:-1])
    assert hub.baixar().wait() == 0
    assert estragado.read_bytes() == CONTEUDO


@pytest.mark.parametrize(("codigo", "causa"), [(200, "conteúdo diferente"), (403, "HTTPS_PROXY")])
def test_pagina_de_bloqueio_nao_passa_por_modelo(hub, codigo, causa):
    hub.codigo, hub.conteudo = codigo, b"<html>Acesso bloqueado</html>"
    erro = hub.baixar().communicate()[1].splitlines()[-1]
    assert "ErroDoCurso: Não foi possível baixar" in erro and causa in erro
    assert arquivos_no_cache() == []


@pytest.mark.parametrize("hub", ["https"], indirect=True)
def test_com_tls_inspecionado_o_conselho_dado_faz_o_modelo_baixar(hub):
    assert "SSL_CERT_FILE" in hub.baixar().communicate()[1].splitlines()[-1]
    os.environ["SSL_CERT_FILE"] = str(hub.autoridade)
    assert hub.baixar().wait() == 0


@pytest.fixture
def pacote(tmp_path, monkeypatch):
    """Um canal conda numa pasta, com um pacote `ollama` mínimo."""
    programa = "Library/bin/ollama.exe" if sys.platform == "win32" else "bin/ollama"
    ficha = {"name": "ollama", "version": "0.24.0", "build": "cpu_0", "build_number": 0}
    ficha |= {"depends": [], "subdir": str(Subdir.current())}
    pacote = tmp_path / "canal" / ficha["subdir"] / "ollama-0.24.0-cpu_0.tar.bz2"
    for pasta, pacotes in [(ficha["subdir"], {pacote.name: ficha}), ("noarch", {})]:
        indice = tmp_path / "canal" / pasta / "repodata.json"
        indice.parent.mkdir(parents=True)
        indice.write_text(json.dumps({"packages": pacotes}), encoding="utf-8")
    membros = {"info/index.json": json.dumps(ficha), "info/files": programa, programa: "inteiro"}
    with tarfile.open(pacote, "w:bz2") as tar:
        for nome, texto in membros.items():
            membro = tarfile.TarInfo(nome)
            membro.size = len(texto)
            tar.addfile(membro, io.BytesIO(texto.encode()))
    monkeypatch.setattr(instalacao, "_CANAL", (tmp_path / "canal").as_uri())
    return pacote


def test_instalacao_interrompida_e_refeita_e_a_completa_nao(pacote):
    programa = instalacao.ollama_do_curso()
    (cache() / "ollama-0.24" / "instalado").unlink()
    programa.write_bytes(b"int")
    assert instalacao.ollama_do_curso().read_bytes() == b"inteiro"
    pacote.unlink()
    assert instalacao.ollama_do_curso() == programa
    assert [pasta.name for pasta in cache().iterdir()] == ["ollama-0.24"]


def test_pacote_cortado_da_erro_e_a_proxima_tentativa_instala(pacote):
    inteiro = pacote.read_bytes()
    pacote.write_bytes(inteiro[:50])
    with pytest.raises(ErroDoCurso, match="baixar o Ollama.*ollama.com/download"):
        instalacao.ollama_do_curso()
    pacote.write_bytes(inteiro)
    assert instalacao.ollama_do_curso().read_bytes() == b"inteiro"


@pytest.mark.skipif(sys.platform != "linux", reason="nos outros, valem os certificados do sistema")
def test_com_tls_inspecionado_o_conselho_dado_faz_o_ollama_baixar(pacote, tmp_path, monkeypatch):
    tls, autoridade = rede_que_inspeciona(tmp_path)
    with servir_pasta(tmp_path, tls) as site:
        monkeypatch.setattr(instalacao, "_CANAL", f"{site.endereco}/canal")
        with pytest.raises(ErroDoCurso, match="SSL_CERT_FILE"):
            instalacao.ollama_do_curso()
        os.environ["SSL_CERT_FILE"] = str(autoridade)
        assert instalacao.ollama_do_curso().read_bytes() == b"inteiro"


def test_instala_de_dentro_de_um_laco_de_eventos_como_o_do_jupyter(pacote):
    async def celula():
        return instalacao.ollama_do_curso()

    assert asyncio.run(celula()).exists()


@pytest.mark.parametrize(("sistema", "pasta"), [("win32", "bin/lib/ollama"), ("darwin", "bin")])
def test_bibliotecas_de_cpu_vao_para_onde_o_ollama_as_procura(tmp_path, sistema, pasta):
    (tmp_path / "lib/ollama").mkdir(parents=True)
    (tmp_path / "lib/ollama/ggml-cpu").touch()
    instalacao._aproximar_bibliotecas(tmp_path / "bin/ollama", sistema)
    assert (tmp_path / pasta / "ggml-cpu").exists()
