"""Roda o agente em outro processo, o único jeito de impor um prazo ao código de um modelo."""

import faulthandler
import functools
import gc
import inspect
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from curso.agentes.consulta import Agente, conferir_pergunta, montar, responder
from curso.agentes.dados import legivel
from curso.agentes.remoto import proteger
from curso.agentes.resultado import Chamada, Passo, Resultado
from curso.agentes.verificacao import desistir
from curso.erros import ErroDoCurso
from curso.modelos import Modelo
from curso.tribunal import abrir_sessao

# O que uma pergunta pode gastar além do tempo. A memória é contada a partir do agente pronto.
MAIS_MEMORIA, MAX_CHAMADAS, MAIOR_CHAMADA = 500_000_000, 1_000, 10_000
_RONDA = 0.1  # segundos entre duas medidas da memória
_FOLGA_DO_ORFAO = 5


@dataclass(frozen=True)
class Pedido:
    modelo: Modelo
    agente: Agente
    teto: int
    base: Path | None


class Processo:
    """Começa a carregar a biblioteca do agente enquanto quem o criou prepara o modelo."""

    def __init__(self, agente: Agente) -> None:
        contexto = multiprocessing.get_context("spawn")
        self.canal, do_filho = contexto.Pipe()
        self._filho = contexto.Process(target=_servir, args=(agente, do_filho), daemon=True)
        self._filho.start()
        do_filho.close()

    def memoria(self) -> int:
        import psutil

        try:
            return int(psutil.Process(self._filho.pid).memory_info().rss)
        except psutil.Error:
            return 0  # ele morreu, e o canal dirá isso

    def fechar(self) -> None:
        self._filho.kill()
        self._filho.join()
        self.canal.close()


class Isolado:
    """O processo serve a várias perguntas e é trocado por outro quando estoura um limite."""

    def __init__(self, pedido: Pedido, adiantado: Processo | None = None) -> None:
        self._pedido, self._processo = pedido, adiantado
        self._maior_memoria = 0  # só é conhecida com o processo pronto

    def perguntar(self, pergunta: str, prazo: float) -> Resultado:
        """O prazo, em segundos, começa a contar com as bibliotecas já carregadas."""
        conferir_pergunta(pergunta)
        chamadas: list[Chamada] = []
        desfecho: Resultado | str | None = None
        try:
            processo = self._pronto()
            inicio = time.monotonic()
            desfecho = self._esperar(processo, pergunta, prazo, chamadas)
        finally:
            if not isinstance(desfecho, Resultado):
                self.fechar()
        if isinstance(desfecho, Resultado):
            return desfecho
        passo = Passo("", segundos=time.monotonic() - inicio, chamadas=chamadas)
        return desistir(desfecho, [passo])

    def fechar(self) -> None:
        if self._processo is not None:
            self._processo.fechar()
        self._processo, self._maior_memoria = None, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.fechar()

    def _pronto(self) -> Processo:
        processo = self._processo = self._processo or Processo(self._pedido.agente)
        if not self._maior_memoria:
            try:
                processo.canal.send(self._pedido)
                _receber(processo)
            except (EOFError, OSError):
                raise ErroDoCurso(
                    "O processo do agente não iniciou. Refaça a instalação com python iniciar.py."
                ) from None
            self._maior_memoria = processo.memoria() + MAIS_MEMORIA
        return processo

    def _esperar(
        self, processo: Processo, pergunta: str, prazo: float, chamadas: list[Chamada]
    ) -> Resultado | str:
        """O resultado ou o motivo para encerrar o processo."""
        fim = time.monotonic() + prazo
        try:
            processo.canal.send((pergunta, prazo))
            while (resta := fim - time.monotonic()) > 0:
                if processo.canal.poll(min(resta, _RONDA)):
                    recebido: Resultado | Chamada | str = _receber(processo)
                    if not isinstance(recebido, Chamada):
                        return recebido
                    if len(str(recebido.argumentos)) > MAIOR_CHAMADA:
                        return f"Os argumentos de uma chamada passam de {MAIOR_CHAMADA} caracteres."
                    if len(chamadas) == MAX_CHAMADAS:
                        return f"O código do modelo passou de {MAX_CHAMADAS} chamadas."
                    chamadas.append(recebido)
                if processo.memoria() > self._maior_memoria:
                    return f"O código do modelo passou de {MAIS_MEMORIA // 10**6} MB de memória."
        except (EOFError, OSError):
            return "O processo do agente terminou sem responder, talvez por falta de memória."
        return f"O prazo de {prazo:g} s acabou. Para esperar mais, aumente --tempo."


def _receber(processo: Processo) -> Any:
    recebido = processo.canal.recv()
    if isinstance(recebido, ErroDoCurso):
        raise recebido
    return recebido


def _servir(agente: Agente, canal: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # quem trata o Ctrl-C é o processo pai
    threading.Thread(target=_sair_com_o_pai, daemon=True).start()
    sys.stdout = sys.stderr  # o que uma biblioteca imprimir não se mistura com o JSON
    # Os módulos duram até o fim: procurar lixo entre eles só atrasa o início.
    gc.disable()
    import_module("curso.agentes.modelo_ollama" if agente in ("codigo", "json") else "ollama")
    gc.freeze()
    gc.enable()
    with suppress(EOFError, OSError):
        try:
            _atender(canal.recv(), canal)
        except ErroDoCurso as erro:
            canal.send(ErroDoCurso(str(erro)))


def _atender(pedido: Pedido, canal: Any) -> None:
    sessao = abrir_sessao(pedido.teto, pedido.base)
    ferramentas = [_relatada(f, canal) for f in proteger(sessao.ferramentas, pedido.modelo)]
    montar(pedido.agente, ferramentas, pedido.modelo)
    canal.send("pronto")
    with Path(os.devnull).open("w", encoding="utf-8") as descarte:
        while True:
            pergunta, prazo = canal.recv()
            # Se matam o pai no meio de uma conta sem fim, nenhuma thread do Python roda para
            # encerrar este processo. O cronômetro do faulthandler é em C.
            faulthandler.dump_traceback_later(prazo + _FOLGA_DO_ORFAO, exit=True, file=descarte)
            desfecho: Resultado | str
            try:
                desfecho = responder(pergunta, ferramentas, pedido.modelo, pedido.agente)
            except Exception:
                raise
            except BaseException:  # aqui não há Ctrl-C: até um KeyboardInterrupt é obra do modelo
                desfecho = "O código do modelo tentou encerrar o programa."
            faulthandler.cancel_dump_traceback_later()
            canal.send(desfecho)


def _sair_com_o_pai() -> None:
    if pai := multiprocessing.parent_process():
        pai.join()
        os._exit(1)


def _relatada(ferramenta: Callable[..., Any], canal: Any) -> Callable[..., Any]:
    """Conta cada chamada ao processo pai, que assim as mostra mesmo se o prazo acabar."""
    nomes = list(inspect.signature(ferramenta).parameters)

    @functools.wraps(ferramenta)
    def relatada(*args: Any, **kwargs: Any) -> Any:
        argumentos = dict(zip(nomes, args, strict=False)) | kwargs
        chamada = Chamada(ferramenta.__name__, {n: legivel(v) for n, v in argumentos.items()})
        try:
            chamada.retorno = ferramenta(*args, **kwargs)
        except Exception as erro:
            chamada.erro = str(erro)
            raise
        finally:
            canal.send(chamada)
        return chamada.retorno

    return relatada
