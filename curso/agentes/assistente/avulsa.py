"""Uma pergunta avulsa ao assistente, sem memória: o agente `nativo`."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from curso.agentes.assistente import caixa
from curso.agentes.assistente.historico import Turno
from curso.agentes.assistente.laco import Laco
from curso.agentes.assistente.provedor_ollama import Ollama
from curso.agentes.prompts import PROMPT_ASSISTENTE
from curso.agentes.resultado import Resultado
from curso.modelos import Modelo

_SILENCIO = 86_400  # o prazo é de quem chama, como nos outros agentes


def montar_nativo(
    ferramentas: list[Callable[..., Any]], modelo: Modelo
) -> Callable[[str], Resultado]:
    provedor, montadas = Ollama(modelo.nome, {}, _SILENCIO), caixa.montar(ferramentas)

    async def conversar(pergunta: str) -> Resultado:
        turno = Turno([{"role": "user", "content": pergunta}])
        laco = Laco(provedor, montadas, PROMPT_ASSISTENTE, [], turno, aos_poucos=False)
        async for _ in laco.rodar(modelo):
            pass
        assert laco.resultado is not None
        return laco.resultado

    def rodar(pergunta: str) -> Resultado:
        with ThreadPoolExecutor(1) as fora:  # num notebook, esta thread já roda um laço
            return fora.submit(asyncio.run, conversar(pergunta)).result()

    return rodar
