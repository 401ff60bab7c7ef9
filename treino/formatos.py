"""Escreve um plano como cada agente o conversaria, no texto exato que o Ollama dá ao modelo."""

import json
import uuid
from collections.abc import Iterator
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import Any

import jinja2

from curso.agentes.manual import INSTRUCOES
from curso.agentes.prompts import PROMPT_CODIGO, PROMPT_JSON
from curso.agentes.resultado import Chamada
from treino.ferramentas import Descricao
from treino.planos import Plano

Ferramentas = tuple[Descricao, ...]
Par = tuple[str, str]  # o prompt e a resposta que o modelo deve dar a ele

FIM = "<|im_end|>"
VEZ_DO_MODELO = "<|im_start|>assistant\n"
VEZ_DO_USUARIO = "<|im_start|>user\n"
TIPOS = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}
TIPOS |= {"list": "array", "list[dict]": "array", "dict": "object", "any": "any"}
FINAL_ANSWER = Descricao(
    "final_answer", ("answer: str",), "str", "Provides a final answer to the given problem."
)
TENTE_DE_NOVO = (
    "\nNow let's retry: take care not to repeat previous errors! If you have retried several "
    "times, try a completely different approach.\n"
)
PENSAMENTOS = {
    "consultar_assunto": "preciso do código do assunto",
    "buscar_processos": "vou listar",
    "contar_processos": "vou contar",
    "consultar_processo": "vou consultar o número",
}


def mensagem(papel: str, conteudo: str) -> str:
    return f"<|im_start|>{papel}\n{conteudo}{FIM}\n"


@cache
def _jinja(texto: str) -> jinja2.Template:
    return jinja2.Template(texto)


def sistema_codigo(ferramentas: Ferramentas) -> str:
    tools = {
        f.nome: SimpleNamespace(
            name=f.nome,
            description=f.texto,
            output_type=TIPOS[f.retorno],
            inputs={
                nome: {"type": TIPOS[parametro.split()[1]], "nullable": "=" in parametro}
                for nome, parametro in zip(f.argumentos, f.parametros, strict=True)
            },
        )
        for f in ferramentas
    }
    return _jinja(PROMPT_CODIGO).render(tools=tools, managed_agents={})


def sistema_manual(ferramentas: Ferramentas) -> str:
    linhas = [f"{f.nome}({', '.join(f.parametros)}) -> {f.retorno}: {f.texto}" for f in ferramentas]
    return "\n".join([INSTRUCOES, *linhas])


def sistema_nativo(ferramentas: Ferramentas, instrucoes: str = "") -> str:
    """O que `template.txt` produz. O Ollama percorre os parâmetros em ordem alfabética."""
    texto = "Ferramentas:\n" if ferramentas else ""
    for f in ferramentas:
        nomes = [n + (f"={_compacto(f.opcoes[n])}" if n in f.opcoes else "") for n in f.argumentos]
        texto += f"{f.nome}({', '.join(sorted(nomes))}): {f.texto}\n"
    return texto + instrucoes


def sistema_json(ferramentas: Ferramentas) -> str:
    return sistema_nativo((*ferramentas, FINAL_ANSWER), _jinja(PROMPT_JSON).render())


def _compacto(valor: Any) -> str:
    return json.dumps(valor, ensure_ascii=False, separators=(",", ":"))


def _call(nome: str, argumentos: dict[str, Any]) -> str:
    return "<call>" + _compacto({"name": nome, "arguments": argumentos})


def _calling_tools(identificador: str, nome: str, argumentos: Any) -> str:
    funcao = {"name": nome, "arguments": argumentos}
    return f"Calling tools:\n{[{'id': identificador, 'type': 'function', 'function': funcao}]}"


def _observado(chamada: Chamada) -> str:
    if chamada.erro:
        return f"Erro: {chamada.erro}"
    if isinstance(chamada.retorno, str):
        return chamada.retorno
    return json.dumps(chamada.retorno, ensure_ascii=False)


def codigo(prompt: str, planos: list[Plano], acaso: Random) -> Iterator[Par]:
    (plano,) = planos
    prompt += mensagem("user", f"New task:\n{plano.pergunta}")
    bloco = f"<code>\n{plano.codigo}\n</code>"
    yield prompt + VEZ_DO_MODELO, bloco
    if plano.chamadas and (erro := plano.chamadas[0].erro):
        eco = _calling_tools("call_1", "python_interpreter", plano.codigo)
        falha = f"Code execution failed at line '{plano.codigo.splitlines()[0]}' due to: ValueError"
        prompt += mensagem("assistant", f"{bloco}\n{eco}")
        prompt += mensagem("user", f"Call id: call_1\nError:\n{falha}: {erro}{TENTE_DE_NOVO}")
        yield prompt + VEZ_DO_MODELO, f'<code>\nfinal_answer("{plano.resposta}")\n</code>'


def manual(prompt: str, planos: list[Plano], acaso: Random) -> Iterator[Par]:
    (plano,) = planos
    prompt += mensagem("user", plano.pergunta)
    for chamada in plano.chamadas:
        acao = {"action": chamada.ferramenta, "action_input": chamada.argumentos}
        pensamento = PENSAMENTOS.get(chamada.ferramenta, "vou usar a ferramenta")
        texto = f"Thought: {pensamento}\nAction: {json.dumps(acao, ensure_ascii=False)}"
        # Como qualquer modelo diante do formato ReAct, ele segue para a Observation: quem o
        # interrompe é a stop sequence.
        yield prompt + VEZ_DO_MODELO, texto + "\nObservation:"
        prompt += mensagem("assistant", texto)
        prompt += mensagem("user", f"Observation: {_observado(chamada)}")
    yield prompt + VEZ_DO_MODELO, f"Final Answer: {plano.resposta}{FIM}"


def nativo(prompt: str, planos: list[Plano], acaso: Random) -> Iterator[Par]:
    for plano in planos:
        prompt += mensagem("user", plano.pergunta)
        for chamada in plano.chamadas:
            yield prompt + VEZ_DO_MODELO, _call(chamada.ferramenta, chamada.argumentos) + FIM
            em_ordem = dict(sorted(chamada.argumentos.items()))
            prompt += mensagem("assistant", _call(chamada.ferramenta, em_ordem))
            prompt += mensagem("tool", _observado(chamada))
        yield prompt + VEZ_DO_MODELO, plano.resposta + FIM
        prompt += mensagem("assistant", plano.resposta)


def tool_calling_agent(prompt: str, planos: list[Plano], acaso: Random) -> Iterator[Par]:
    """O `ToolCallingAgent` recebe chamadas nativas, mas devolve o histórico como texto."""
    (plano,) = planos
    prompt += mensagem("user", f"New task:\n{plano.pergunta}")
    for chamada in plano.chamadas:
        nome, argumentos = chamada.ferramenta, chamada.argumentos
        yield prompt + VEZ_DO_MODELO, _call(nome, argumentos) + FIM
        if chamada.erro:
            # Sem mensagem do assistente no meio, o smolagents emenda o erro na anterior.
            falha = f"Error executing tool '{nome}' with arguments {argumentos}: ValueError"
            erro = f"{falha}: {chamada.erro}\nPlease try again or use another tool{TENTE_DE_NOVO}"
            prompt = prompt.removesuffix(f"{FIM}\n") + f"\nError:\n{erro}{FIM}\n"
            continue
        identificador = str(uuid.UUID(int=acaso.getrandbits(128)))
        identificador = acaso.choice([identificador, *[f"call_{identificador[:8]}"] * 3])
        prompt += mensagem("assistant", _calling_tools(identificador, nome, argumentos))
        prompt += mensagem("user", f"Observation:\n{chamada.retorno}")
    yield prompt + VEZ_DO_MODELO, _call("final_answer", {"answer": plano.resposta}) + FIM
