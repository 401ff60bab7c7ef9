"""Endereços de servidor: como as pessoas os escrevem, quais são desta máquina e o proxy."""

import ipaddress
import os
import re
from urllib.parse import urlsplit

from curso.erros import ErroDoCurso
from curso.modelos.variaveis import sanear, variavel

PORTA_USUAL = 11434
ENDERECO_USUAL = f"http://127.0.0.1:{PORTA_USUAL}"

_ROTA_DA_API = re.compile(r"/(v1(/chat/completions)?|api(/(chat|generate|tags|version))?)$")
# 0.0.0.0 e :: dizem onde um servidor escuta; no Windows, conectar-se a eles falha.
_SINONIMOS = {"": "127.0.0.1", "localhost": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def endereco_da_variavel(nome: str) -> str | None:
    """O endereço que a variável indica, ou None se ela está vazia."""
    if not (texto := variavel(nome)):
        return None
    try:
        return normalizar(texto)
    except ValueError:
        # O valor fica fora da mensagem porque pode trazer uma senha.
        raise ErroDoCurso(
            f"A variável {nome} não contém um endereço válido. Escreva a máquina e a porta, "
            f"sem usuário nem senha, como em {ENDERECO_USUAL}, ou apague a variável."
        ) from None


def normalizar(texto: str) -> str:
    """Põe o endereço na forma esquema://máquina:porta, com as portas padrão do Ollama."""
    esquema, _, resto = texto.rpartition("://")
    esquema = esquema.lower()
    maquina, barra, caminho = resto.partition("/")
    if maquina.isdecimal():
        maquina = f":{maquina}"
    elif maquina.count(":") > 1 and "[" not in maquina:
        maquina = f"[{maquina}]"
    partes = urlsplit(f"//{maquina}")
    portas = {"": PORTA_USUAL, "http": 80, "https": 443}
    if (
        esquema not in portas
        or partes.port == 0
        or not re.fullmatch(r"[\w.:\[\]-]+", maquina, re.ASCII)
        or not re.fullmatch(r"[\w./~%-]*", caminho, re.ASCII)
    ):
        raise ValueError("endereço inválido")
    nome = _SINONIMOS.get(partes.hostname or "", partes.hostname or "")
    nome.encode("idna")  # recusa rótulos vazios ou longos demais, como o socket recusaria
    nome = f"[{nome}]" if ":" in nome else nome
    caminho = _ROTA_DA_API.sub("", (barra + caminho).rstrip("/"))
    return f"{esquema or 'http'}://{nome}:{partes.port or portas[esquema]}{caminho}"


def desta_maquina(endereco: str) -> bool:
    """Só o loopback conta: qualquer outro nome pode levar a outro computador."""
    try:
        nome = urlsplit(normalizar(endereco)).hostname or ""
        return ipaddress.ip_address(nome).is_loopback
    except ValueError:
        return False


def dispensar_proxy(endereco: str = ENDERECO_USUAL, direto: bool = False) -> None:
    """Faz os clientes HTTP deste processo, e dos filhos, chegarem ao loopback sem proxy.

    Com `direto`, o mesmo vale para `endereco`, ainda que ele seja de outra máquina.
    """
    from urllib.request import getproxies

    # No Windows e no macOS, basta existir NO_PROXY para o Python ignorar o proxy configurado
    # no sistema. Copiá-lo antes para o ambiente mantém os downloads funcionando.
    for esquema, proxy in getproxies().items():
        if esquema in ("http", "https") and f"{esquema}_proxy" not in os.environ:
            os.environ.setdefault(f"{esquema.upper()}_PROXY", proxy)
    sanear()

    nomes = f"{variavel('no_proxy')},{variavel('NO_PROXY')}".split(",")
    nomes += ["127.0.0.1", "localhost", "::1"]
    if direto or desta_maquina(endereco):
        nomes.append(urlsplit(endereco).hostname or "")
    unicos = dict.fromkeys(nome.strip() for nome in nomes if nome.strip())
    os.environ["NO_PROXY"] = os.environ["no_proxy"] = "*" if "*" in unicos else ",".join(unicos)
