"""Pede a aprovação de uma pessoa antes de rodar uma ferramenta que escreve."""

import functools
import inspect
import json
import sys
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

__all__ = ["com_aprovacao"]

MAIOR_PEDIDO = 2_000

_P = ParamSpec("_P")
_R = TypeVar("_R")


def com_aprovacao(
    ferramenta: Callable[_P, _R], aprovar: Callable[[str], bool] | None = None
) -> Callable[_P, _R]:
    """A mesma ferramenta, que só roda depois de um sim, pedido de novo a cada chamada.

    `aprovar` recebe a chamada, em texto, e só `True` a autoriza. Sem ele, a pergunta vai a quem
    está no terminal ou no notebook. Uma chamada negada levanta `PermissionError`.

    >>> def anotar(texto: str) -> None: ...
    >>> com_aprovacao(anotar, aprovar=lambda pedido: print(pedido) or True)("Rever o prazo")
    anotar(texto='Rever o prazo')
    """
    comum = inspect.isfunction(ferramenta) or inspect.ismethod(ferramenta)
    if not comum or inspect.iscoroutinefunction(ferramenta):
        raise TypeError(
            "com_aprovacao recebe uma função comum, sem async e ainda sem @tool: "
            "tool(com_aprovacao(funcao))."
        )
    nome, assinatura = ferramenta.__name__, inspect.signature(ferramenta)

    @functools.wraps(ferramenta, updated=())
    def vigiada(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        posicionais, nomeados = _congelar([args, kwargs])
        chamada = assinatura.bind(*posicionais, **nomeados)
        chamada.apply_defaults()
        # O repr escreve por extenso as quebras de linha e os caracteres de controle e invisíveis.
        pedido = f"{nome}({', '.join(f'{n}={v!r}' for n, v in chamada.arguments.items())})"
        if len(pedido) > MAIOR_PEDIDO:
            raise ValueError(
                f"A chamada tem {len(pedido)} caracteres, e uma pessoa confere até "
                f"{MAIOR_PEDIDO}. Encurte os argumentos."
            )
        if (aprovar or _perguntar)(pedido) is not True:
            raise PermissionError(f"A chamada de {nome} não foi aprovada. Não tente de novo.")
        return ferramenta(*chamada.args, **chamada.kwargs)

    return vigiada


def _congelar(argumentos: Any) -> Any:
    """Uma cópia feita só de dados: um objeto poderia mostrar um texto e entregar outro."""
    try:
        return json.loads(json.dumps(argumentos))
    except (TypeError, ValueError, RecursionError):
        raise ValueError(
            "Para serem aprovados, os argumentos devem ser textos, números, listas ou dicionários."
        ) from None


def _perguntar(pedido: str) -> bool:
    print(f"O agente pede para executar:\n  {pedido}", flush=True)
    # O Jupyter troca o `input` pelo dele. Fora dali, um "s" vindo de um arquivo não é uma pessoa.
    if not inspect.isbuiltin(input) or (sys.stdin and sys.stdin.isatty()):
        try:
            return input("Aprovar? [s/N] ").strip().lower() in ("s", "sim")
        except (EOFError, OSError, NotImplementedError):
            pass
    print("Negado: não há ninguém para aprovar.")
    return False
