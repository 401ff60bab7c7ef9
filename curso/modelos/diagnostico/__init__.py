"""Examina a máquina, a rede e o modelo, e diz a causa e o conserto de cada problema."""

from collections.abc import Iterator

from curso.modelos.diagnostico import maquina, modelo, rede
from curso.modelos.diagnostico.achado import Achado, problema

__all__ = ["Achado", "examinar"]


def examinar(com_rede: bool = False) -> Iterator[Achado]:
    """Não instala nada. Só procura a internet com `com_rede`."""
    exames = {
        "Python": maquina.python,
        "Pacotes": maquina.pacotes,
        "Codificação": maquina.codificacao,
        "Memória": maquina.memoria,
        "Pastas": maquina.pastas,
        "Caminhos": maquina.caminhos,
        "Nomes de arquivo": maquina.sombras,
        "Variáveis": rede.variaveis,  # antes do modelo, cujo preparo as conserta
        "Modelo": modelo.examinar,
    }
    if com_rede:
        exames["Downloads"] = rede.downloads
    for item, exame in exames.items():
        try:
            yield from exame()
        except Exception as erro:  # numa máquina com defeito, um exame que falha é um achado
            yield problema(
                item,
                f"O exame parou em um {type(erro).__name__}.",
                "Apague a pasta .venv e rode python iniciar.py; se continuar, relate o erro.",
            )
