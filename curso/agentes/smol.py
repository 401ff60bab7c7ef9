"""Roda um agente do smolagents com os freios do curso e devolve um `Resultado`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from smolagents import (
    ActionStep,
    AgentError,
    AgentGenerationError,
    AgentParsingError,
    CodeAgent,
    LocalPythonExecutor,
    LogLevel,
    MultiStepAgent,
    ToolCallingAgent,
    tool,
)

from curso.agentes.blocos import compila
from curso.agentes.dados import em_dados
from curso.agentes.escuta import escutar
from curso.agentes.manual import MAX_OBSERVACAO, MAX_PASSOS, OPCOES, cabe_no_contexto
from curso.agentes.prompts import PROMPT_CODIGO, PROMPT_JSON
from curso.agentes.resultado import Chamada, Passo, Resultado
from curso.agentes.verificacao import concluir, desistir, em_circulos

__all__ = ["rodar"]

_MAIOR_ERRO = 2_000
_LEMBRETE_DE_CODIGO = "Responda só com um bloco como este:\n<code>\nfinal_answer(...)\n</code>"
_LEMBRETE_DE_JSON = "Responda com uma chamada de ferramenta; para terminar, chame final_answer."


def agente_de_codigo(ferramentas: list[Callable[..., Any]], model: Any) -> CodeAgent:
    agente = CodeAgent(
        tools=[tool(ferramenta) for ferramenta in ferramentas],
        model=model,
        max_steps=MAX_PASSOS,
        additional_authorized_imports=[],
        max_print_outputs_length=MAX_OBSERVACAO,
        verbosity_level=LogLevel.OFF,
        executor_kwargs={"timeout_seconds": None},  # o motivo está em `_interrompivel`
    )
    agente.prompt_templates["system_prompt"] = PROMPT_CODIGO
    for modulo in ("queue", "random", "time"):  # só serviriam para travar ou para inventar
        agente.python_executor.authorized_imports.remove(modulo)
    return agente


def agente_de_json(ferramentas: list[Callable[..., Any]], model: Any) -> ToolCallingAgent:
    agente = ToolCallingAgent(
        tools=[tool(ferramenta) for ferramenta in ferramentas],
        model=model,
        max_steps=MAX_PASSOS,
        verbosity_level=LogLevel.OFF,
    )
    agente.prompt_templates["system_prompt"] = PROMPT_JSON
    return agente


def rodar(agente: MultiStepAgent, pergunta: str) -> Resultado:
    """Como `agente.run(pergunta)`, mas com o rastro e os freios do laço feito à mão.

    Recupera um bloco de código mal delimitado, para se o modelo andar em círculos, não pede
    uma resposta a mais quando os passos acabam e recusa a resposta inventada. Interromper o
    kernel, ou dar Ctrl-C, para também o código que o modelo escreveu.
    """
    passos: list[Passo] = []
    codigos: list[str] = []
    motivo = None
    with escutar(agente) as chamadas, _interrompivel(agente):
        try:
            # O passo de folga nunca roda: sem ele, o smolagents pediria a resposta a mais.
            for evento in agente.run(pergunta, stream=True, max_steps=agente.max_steps + 1):
                # Sem `model_output_message`, a chamada ao modelo falhou e o erro vem em seguida.
                if not isinstance(evento, ActionStep) or evento.model_output_message is None:
                    continue
                _encurtar(evento, agente)
                passos.append(_passo(evento, list(chamadas)))
                chamadas.clear()
                if evento.code_action and compila(evento.code_action):
                    codigos.append(evento.code_action)
                # Sair do laço aqui engoliria um Ctrl-C, que só é levantado depois do evento.
                if not evento.is_final_answer and (motivo := _motivo_para_parar(agente, passos)):
                    agente.interrupt()
        except AgentGenerationError as erro:
            raise erro.__cause__ or erro from None
        except AgentError:
            return desistir(motivo or "A execução foi interrompida.", passos)
        except SystemExit:
            return desistir("O código do modelo tentou encerrar o programa.", passos)
    try:
        resposta = em_dados(evento.output)
    except ValueError as erro:
        return desistir(f"A resposta final não serve. {erro}", passos)
    return concluir(pergunta, resposta, passos, codigos)


@contextmanager
def _interrompivel(agente: MultiStepAgent) -> Iterator[None]:
    """O prazo do executor não para o código; só o joga para outra thread, longe do Ctrl-C."""
    executor = getattr(agente, "python_executor", None)
    if not isinstance(executor, LocalPythonExecutor):
        yield
        return
    prazo, executor.timeout_seconds = executor.timeout_seconds, None
    try:
        yield
    finally:
        executor.timeout_seconds = prazo


def _motivo_para_parar(agente: MultiStepAgent, passos: list[Passo]) -> str | None:
    if em_circulos(passos):
        return "O modelo está andando em círculos."
    if len(passos) >= agente.max_steps:
        return f"O modelo não respondeu em {len(passos)} passos."
    # O Ollama cortaria o começo da conversa sem avisar.
    if getattr(agente.model, "kwargs", {}).get("num_ctx", 0) <= OPCOES["num_ctx"]:
        partes = [parte for m in agente.write_memory_to_messages() for parte in m.content or []]
        if not cabe_no_contexto([{"content": parte.get("text", "")} for parte in partes]):
            return "A conversa não cabe no contexto. Peça menos dados."
    return None


def _encurtar(evento: ActionStep, agente: MultiStepAgent) -> None:
    """O que fica no evento volta ao modelo no passo seguinte e precisa caber no contexto."""
    if isinstance(evento.error, AgentParsingError):
        lembrete = _LEMBRETE_DE_CODIGO if isinstance(agente, CodeAgent) else _LEMBRETE_DE_JSON
        evento.error.message = f"Resposta fora do formato. {lembrete}"
    if evento.error:
        evento.error.message = evento.error.message[:_MAIOR_ERRO]
        evento.error.args = (evento.error.message,)
    if evento.observations and len(evento.observations) > MAX_OBSERVACAO:
        evento.observations = f"{evento.observations[:MAX_OBSERVACAO]}... (cortado)"


def _passo(evento: ActionStep, chamadas: list[Chamada]) -> Passo:
    texto = evento.code_action or str(evento.model_output or "").removesuffix("</code>")
    if not texto and evento.model_output_message:
        pedidas = [c.function for c in evento.model_output_message.tool_calls or []]
        texto = "\n".join(str({"name": f.name, "arguments": f.arguments}) for f in pedidas)
    observacao = f"Erro: {evento.error}" if evento.error else evento.observations
    uso = evento.token_usage
    return Passo(
        texto=texto.strip(),
        tokens_entrada=uso.input_tokens if uso else 0,
        tokens_saida=uso.output_tokens if uso else 0,
        segundos=evento.timing.duration or 0.0,
        chamadas=chamadas,
        observacao=None if evento.is_final_answer else observacao,
    )
