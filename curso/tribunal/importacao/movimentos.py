"""Tira dos movimentos do DataJud o que ele não traz pronto: a situação e a distribuição."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from curso.tribunal.importacao import valores
from curso.tribunal.importacao.datas import Datas

_DISTRIBUICAO = "26"
# Códigos da tabela de movimentos do CNJ. No mesmo instante, vale a situação mais abaixo.
_CODIGOS = {
    "Em andamento": "26 849 893 12066 12067 12068",
    "Suspenso": "25 263 264 265 268 270 271 272 275 276 277 278 279 898 947 960 971 11012 11013"
    " 11014 11015 11016 11017 11018 11025 11792 11975 12098 12099 12100 12259",
    "Julgado": "193 196 198 200 202 208 210 212 214 218 219 220 221 230 235 236 237 238 239 240"
    " 241 242 385 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461"
    " 462 463 464 465 466 471 848 871 884 901 972 973 1042 1043 1044 1045 1046 1047 1048 1049 1050"
    " 10964 11374 11375 11376 11377 11378 11379 11380 11381 11401 11402 11403 11404 11405 11406"
    " 11407 11408 11409 11795 11876 11877 11878 11879 12187 12325 12738",
    "Baixado": "22",
    "Arquivado": "245 246",
}
SITUACAO_POR_CODIGO = {c: nome for nome, codigos in _CODIGOS.items() for c in codigos.split()}
AVANCO = {nome: i for i, nome in enumerate(_CODIGOS)}


def instante(celula: str | None, datas: Datas) -> str:
    """AAAAMMDDhhmmss, para pôr em ordem datas de grafias diferentes; "" se não dá para ler."""
    with suppress(ValueError):
        if celula and (dia := datas.ler(celula, 0)):
            if len(celula) in (12, 13) and celula.isdigit():
                hora = f"{datetime.fromtimestamp(int(celula) // 1000 % 86400, UTC):%H%M%S}"
            elif achado := re.search(r"(\d\d):(\d\d)(?::(\d\d))?|^\d{8}(\d{6})", celula):
                hora = "".join(achado.groups(""))
            else:
                hora = ""
            return dia.replace("-", "") + hora.ljust(6, "0")
    return ""


def resumir(movimentos: object, datas: Datas) -> tuple[str, str]:
    """A situação, pelo último movimento que a muda, e o instante da primeira distribuição."""
    lista = [m for m in movimentos if isinstance(m, dict)] if isinstance(movimentos, list) else []
    decisivos, distribuicoes = [], []
    for movimento in lista:
        codigo = _codigo(movimento)
        if situacao := SITUACAO_POR_CODIGO.get(codigo):
            quando = instante(valores.como_texto(movimento.get("dataHora")), datas)
            decisivos.append((quando, AVANCO[situacao], situacao))
            if codigo == _DISTRIBUICAO and quando:
                distribuicoes.append(quando)
    sem_decisivo = "Em andamento" if lista else ""
    return max(decisivos)[2] if decisivos else sem_decisivo, min(distribuicoes, default="")


def _codigo(movimento: dict[str, object]) -> str:
    nacional = movimento.get("movimentoNacional")
    if isinstance(nacional, dict):
        return valores.como_texto(nacional.get("codigoNacional", nacional.get("codigo")))
    return valores.como_texto(movimento.get("codigo", nacional))
