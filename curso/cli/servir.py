"""`curso servir`: põe o modelo no ar para as outras máquinas de uma turma."""

import signal
import socket
import time
from ipaddress import ip_address
from typing import Annotated

import typer

from curso.erros import ErroDoCurso
from curso.modelos.escolha import nome_escolhido
from curso.modelos.espera import avisar
from curso.modelos.preparo import conferir_modelo, erros_do_cache


def comando(
    ip: Annotated[
        str, typer.Argument(metavar="IP", help="O desta máquina na sala, ou 0.0.0.0 para todos.")
    ],
    porta: Annotated[
        int, typer.Option(metavar="N", min=1, max=65535, help="A porta em que escutar.")
    ] = 11435,
) -> None:
    """Serve o modelo a uma turma, até o Ctrl-C. Quem alcança a porta não precisa de senha."""
    from curso.modelos.guardiao import de_guarda
    from curso.modelos.servidor import pasta_da_turma, servir_a_turma

    try:
        escuta = ip_address(ip)
    except ValueError:
        raise ErroDoCurso(f"{ip!r} não é um endereço IP, como 192.168.0.10 ou 0.0.0.0.") from None
    nome = nome_escolhido()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with erros_do_cache():
        endereco = servir_a_turma(str(escuta), porta)
    conferir_modelo(endereco, nome)
    anunciado = f"http://{socket.gethostname()}:{porta}" if escuta.is_unspecified else endereco
    try:
        avisar("Servidor no ar. Em cada máquina da turma, defina:")
        print(f"CURSO_OLLAMA={anunciado}\nCURSO_MODELO={nome}", flush=True)
        avisar("Não há senha nem criptografia: use só na rede da sala. Ctrl-C encerra o servidor.")
        while de_guarda(pasta_da_turma()):
            time.sleep(1)
    except KeyboardInterrupt:
        avisar("Servidor encerrado.")
        return
    raise ErroDoCurso(f"O Ollama parou. O registro está em {pasta_da_turma() / 'ollama.log'}.")
