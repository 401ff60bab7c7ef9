"""Serve as ferramentas de uma sessão pelo Model Context Protocol, na entrada e na saída padrão."""

import inspect
import json
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any, cast

import anyio
from mcp import stdio_server, types
from mcp.server import Server
from pydantic import TypeAdapter

from curso.erros import ErroDoCurso
from curso.tribunal.sessao import Sessao
from curso.tribunal.texto import citar

_SO_LEITURA = types.ToolAnnotations(readOnlyHint=True, openWorldHint=False)


def criar_servidor(sessao: Sessao, ferramentas: Iterable[Callable[..., Any]]) -> Server:
    """O servidor só tem ferramentas: nenhuma mensagem do protocolo escolhe a base ou o teto."""
    por_nome = {ferramenta.__name__: ferramenta for ferramenta in ferramentas}
    origem = "fictícios" if sessao.ficticia else "importados"
    servidor: Server = Server(
        "tribunal",
        version="1",
        instructions=f"Consulta processos {origem}, até o nível de sigilo {sessao.teto}.",
    )
    descritas = [_descrever(ferramenta) for ferramenta in por_nome.values()]

    @servidor.list_tools()
    async def listar() -> list[types.Tool]:
        return descritas

    # Quem confere os argumentos é a ferramenta, com as mesmas mensagens de fora do MCP.
    @servidor.call_tool(validate_input=False)
    async def chamar(nome: str, argumentos: dict[str, Any]) -> types.CallToolResult:
        try:
            valor = _executar(por_nome, nome, argumentos)
        except (ValueError, ErroDoCurso) as erro:
            return _resultado(str(erro), isError=True)
        except Exception as erro:
            # O texto de um erro imprevisto pode citar um arquivo ou o conteúdo dele.
            return _resultado(f"Falha interna em {nome} ({type(erro).__name__}).", isError=True)
        objeto = valor if isinstance(valor, dict) else {"result": valor}
        return _resultado(json.dumps(valor, ensure_ascii=False), structuredContent=objeto)

    return servidor


async def servir(servidor: Server) -> None:
    """Atende até o cliente fechar a entrada."""
    # Sem estes arquivos, a biblioteca fecharia o stdout do programa. O PowerShell envia um BOM.
    with (
        open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as entrada,
        open(sys.stdout.fileno(), "w", encoding="utf-8", newline="\n", closefd=False) as saida,
    ):
        async with stdio_server(anyio.wrap_file(entrada), anyio.wrap_file(saida)) as canais:
            leitura, escrita = canais
            await servidor.run(leitura, escrita, servidor.create_initialization_options())


def _executar(por_nome: dict[str, Callable[..., Any]], nome: str, dados: dict[str, Any]) -> Any:
    if nome not in por_nome:
        raise ValueError(f"Não existe a ferramenta {citar(nome)}. Use: {', '.join(por_nome)}.")
    parametros = inspect.signature(por_nome[nome]).parameters
    for dado in dados:
        if dado not in parametros:
            aceitos = ", ".join(parametros)
            raise ValueError(f"{nome} não tem o argumento {citar(dado)}. Use: {aceitos}.")
    for parametro in parametros.values():
        if parametro.default is parametro.empty and parametro.name not in dados:
            raise ValueError(f"Falta o argumento {parametro.name} de {nome}.")
    return por_nome[nome](**dados)


def _resultado(texto: str, **campos: Any) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=texto)], **campos)


def _descrever(ferramenta: Callable[..., Any]) -> types.Tool:
    descricao, _, argumentos = (inspect.getdoc(ferramenta) or "").partition("\nArgs:\n")
    entrada = TypeAdapter(cast(Any, ferramenta)).json_schema()
    for nome, texto in re.findall(r"^ {4}(\w+): (.+(?:\n {5,}.+)*)", argumentos, re.MULTILINE):
        esquema = entrada["properties"][nome]
        # Há clientes que leem `anyOf` como texto: `int | None` vira um inteiro que pode faltar.
        simples = {"type": esquema.get("anyOf", [esquema])[0]["type"]}
        simples["description"] = " ".join(texto.split())
        if "default" in esquema:
            simples["nullable"] = True  # é assim que o smolagents reconhece um argumento opcional
        if esquema.get("default") is not None:
            simples["default"] = esquema["default"]
        entrada["properties"][nome] = simples
    saida = TypeAdapter(inspect.signature(ferramenta).return_annotation).json_schema()
    if saida["type"] != "object":  # no protocolo, o resultado estruturado é sempre um objeto
        saida = {"type": "object", "properties": {"result": saida}, "required": ["result"]}
    return types.Tool(
        name=ferramenta.__name__,
        description=descricao.strip(),
        inputSchema=entrada,
        outputSchema=saida,
        annotations=_SO_LEITURA,
    )
