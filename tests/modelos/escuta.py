"""Anota cada conexão de um processo Python e dos filhos dele, e barra as que sairiam da máquina."""

import json
import os

_GANCHO = """\
import json, sys

def anotar(evento, argumentos):
    if evento in ("socket.connect", "socket.sendto") and isinstance(argumentos[1], tuple):
        maquina, porta = argumentos[1][:2]
    elif evento in ("socket.getaddrinfo", "socket.gethostbyname") and argumentos[0]:
        maquina, porta = argumentos[0], None
    else:
        return
    maquina = maquina.decode() if isinstance(maquina, bytes) else maquina
    # Fora do POSIX, o asyncio conecta um par de sockets para acordar a si mesmo.
    if "socketpair" not in sys._getframe(1).f_code.co_name:
        with open({registro!r}, "a", encoding="utf-8") as registro:
            print(json.dumps([maquina, porta]), file=registro)
    if maquina not in ("127.0.0.1", "::1", "localhost"):
        raise OSError("conexão barrada pelo teste")

sys.addaudithook(anotar)
"""


def vigiar_conexoes(pasta):
    """As variáveis que põem o gancho em todo Python iniciado com elas."""
    (pasta / "gancho").mkdir()
    codigo = _GANCHO.format(registro=str(pasta / "conexoes.jsonl"))
    (pasta / "gancho" / "sitecustomize.py").write_text(codigo, encoding="utf-8")
    caminhos = [str(pasta / "gancho"), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, caminhos))}


def conexoes(pasta):
    """Os pares (máquina, porta) procurados. Numa consulta de nome, a porta é None."""
    linhas = (pasta / "conexoes.jsonl").read_text(encoding="utf-8").splitlines()
    return {tuple(json.loads(linha)) for linha in linhas}
