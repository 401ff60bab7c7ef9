"""Variáveis de ambiente mal escritas, que impedem um cliente HTTP de falar até com o loopback."""

import ipaddress
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from curso.modelos.espera import avisar


@dataclass(frozen=True)
class Defeito:
    """Sem `conserto`, a variável é ignorada. O `problema` nunca repete o valor dela."""

    nome: str
    problema: str
    conserto: str | None


class _Imprestavel(Exception):
    """A mensagem completa a frase "A variável X ..."."""


def variavel(nome: str) -> str:
    """O valor da variável de ambiente, sem as aspas que o `set` do Windows guarda."""
    return os.environ.get(nome, "").strip().strip("\"'").strip()


def defeitos() -> list[Defeito]:
    achados = []
    for nome, consertar in _CONSERTOS.items():
        if not (valor := os.environ.get(nome)):
            continue
        try:
            conserto = variavel(nome) and consertar(variavel(nome))
        except _Imprestavel as erro:
            achados.append(Defeito(nome, str(erro), None))
            continue
        if conserto != valor:
            problema = "tem aspas, espaços ou sinais que os clientes HTTP não entendem."
            achados.append(Defeito(nome, problema, conserto))
    return achados


def sanear() -> None:
    """Conserta o que tem sentido claro e ignora o resto, com aviso. Os filhos herdam o efeito."""
    for defeito in defeitos():
        if defeito.conserto is not None:
            os.environ[defeito.nome] = defeito.conserto
        elif os.environ.pop(defeito.nome, None):  # no Windows, a minúscula é a mesma variável
            avisar(f"Aviso: o curso ignora a variável {defeito.nome}, que {defeito.problema}")


def _proxy(valor: str) -> str:
    esquema, resto = re.split(r"(?<=://)", valor, maxsplit=1) if "://" in valor else ("", valor)
    aceitos = ["", "http://", "https://"]
    if esquema.lower().startswith("socks5") and find_spec("socksio"):
        aceitos += ["socks5://", "socks5h://"]
    if esquema.lower() not in aceitos:
        raise _Imprestavel("não indica um proxy HTTP. Escreva http://máquina:porta.")
    credencial, arroba, maquina = resto.rpartition("@")
    if re.search(r"[#/?\[\]]", credencial):
        credencial = quote(unquote(credencial), safe=":")
    if not _tem_maquina_e_porta(maquina):
        raise _Imprestavel("não contém um endereço válido. Escreva http://máquina:porta.")
    return f"{esquema}{credencial}{arroba}{maquina}"


def _excecoes_do_proxy(valor: str) -> str:
    """O painel do Windows separa os nomes por ponto e vírgula, e o httpx recusa [::1]."""
    nomes = (nome.strip().strip("[]") for nome in re.split("[,;]", valor))
    legivel = re.compile(r"(\w+://)?[\w.*<>/-]+(:\d+)?", re.ASCII)
    limpo = ",".join(nome for nome in nomes if legivel.fullmatch(nome) or _e_ipv6(nome))
    return valor if limpo == valor.replace(" ", "").strip(",") else limpo


def _servidor(valor: str) -> str:
    """`import ollama` lê OLLAMA_HOST e falha se não a entende."""
    valor = f"[{valor}]" if _e_ipv6(valor) else valor
    if not _tem_maquina_e_porta(re.sub(r"^(\w+://)?(:(?=\d))?", "", valor)):
        raise _Imprestavel("não contém um endereço válido. Escreva máquina:porta.")
    return valor


def _certificados(valor: str) -> str:
    try:
        conteudo = Path(valor).read_bytes()
    except OSError:
        raise _Imprestavel("aponta para um arquivo que não pôde ser lido. Corrija-a.") from None
    if b"CERTIFICATE-----" not in conteudo:
        raise _Imprestavel(
            "aponta para um arquivo sem certificados PEM. No Windows, exporte-os como Base-64."
        )
    return valor


def _registro_de_chaves(valor: str) -> str:
    try:
        Path(valor).open("ab").close()  # o que o módulo ssl faria a cada cliente
    except OSError:
        raise _Imprestavel("aponta para um arquivo que não pôde ser aberto. Apague-a.") from None
    return valor


def _tem_maquina_e_porta(texto: str) -> bool:
    with suppress(ValueError):
        partes = urlsplit(f"//{texto}")
        return bool(partes.hostname) and partes.port != 0
    return False


def _e_ipv6(texto: str) -> bool:
    with suppress(ValueError):
        return bool(ipaddress.IPv6Address(texto).packed)
    return False


PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy")
_CONSERTOS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(PROXIES, _proxy),
    **dict.fromkeys(["NO_PROXY", "no_proxy"], _excecoes_do_proxy),
    "OLLAMA_HOST": _servidor,
    "SSL_CERT_FILE": _certificados,
    "SSLKEYLOGFILE": _registro_de_chaves,
}
