"""`curso diagnostico`: o que está errado nesta máquina, num relatório que se pode publicar."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stderr
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from curso.cli.opcoes import EmJson

if TYPE_CHECKING:
    from curso.modelos.diagnostico import Achado


def comando(
    rede: Annotated[
        bool, typer.Option("--rede", help="Testa também o acesso aos sites dos downloads.")
    ] = False,
    em_json: EmJson = False,
) -> None:
    """Procura problemas na máquina e no modelo e diz como resolvê-los. Não instala nada."""
    achados = []
    for achado in _examinar(rede):
        achados.append(achado)
        if not em_json:
            print(_em_texto(achado), flush=True)
    problemas = sum(achado.estado == "problema" for achado in achados)
    if em_json:
        print(json.dumps({"versao": 1, "achados": [asdict(achado) for achado in achados]}))
    else:
        print(f"\n{problemas} problema(s)." if problemas else "\nNenhum problema.")
        print("Este relatório não traz usuário, caminhos, senhas nem processos: pode publicá-lo.")
    if problemas:
        raise typer.Exit(1)


def _examinar(rede: bool) -> "Iterator[Achado]":
    from curso.modelos.diagnostico import examinar

    # Os avisos do preparo citam caminhos e endereços, e quem copia o terminal os levaria junto.
    with redirect_stderr(io.StringIO()):
        yield from examinar(rede)


def _em_texto(achado: "Achado") -> str:
    linha = f"{f'[{achado.estado}]':<11}{achado.item}: {achado.descricao}"
    return f"{linha}\n{'':11}{achado.conserto}" if achado.conserto else linha
