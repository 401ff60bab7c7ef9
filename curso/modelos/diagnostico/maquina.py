"""Os exames desta máquina: Python, pacotes, codificação, memória e pastas."""

import codecs
import locale
import os
import platform
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from curso.caminhos import cache, pasta_de_estudo
from curso.modelos.diagnostico.achado import Achado, aviso, ok, problema, so_numeros
from curso.modelos.espera import tamanho_legivel
from curso.modelos.variaveis import variavel

MAIOR_PASTA_DE_PACOTES = 121  # com o maior caminho dentro dela, os 259 que o Windows aceita
_PROJETO = "curso-de-agentes"
_BIBLIOTECAS = ("curso", "smolagents", "ollama", "litellm", "openai", "pydantic_ai", "mcp")
_REINSTALAR = "Apague a pasta .venv e rode python iniciar.py, que instala as versões testadas."


def python() -> Iterator[Achado]:
    sistema = f"{platform.system()} {so_numeros(platform.release())} ({platform.machine()})"
    yield ok("Python", f"{so_numeros(platform.python_version())}, em {sistema}.")


def pacotes() -> Iterator[Achado]:
    from packaging.requirements import Requirement

    if not (do_curso := _versao(_PROJETO)):
        yield problema("Pacotes", "O curso não está instalado neste Python.", _REINSTALAR)
        return
    versoes, erradas = [f"curso {so_numeros(do_curso)}"], []
    for pedido in map(Requirement, metadata.requires(_PROJETO) or []):
        if pedido.marker and not pedido.marker.evaluate({"extra": ""}):
            continue
        if not (versao := _versao(pedido.name)):
            erradas.append(f"falta {pedido.name}")
        elif not pedido.specifier.contains(versao, prereleases=True):
            erradas.append(f"{pedido.name} {so_numeros(versao)} (pedido: {pedido.specifier})")
        elif pedido.name in ("jupyterlab", *_BIBLIOTECAS):
            versoes.append(f"{pedido.name} {so_numeros(versao)}")
    if erradas:
        yield problema("Pacotes", f"Fora do esperado: {'; '.join(erradas)}.", _REINSTALAR)
    else:
        yield ok("Pacotes", f"{', '.join(versoes)}.")


def _versao(pacote: str) -> str | None:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(pacote)
    return None


def codificacao() -> Iterator[Achado]:
    usadas = [locale.getpreferredencoding(False), variavel("PYTHONIOENCODING").partition(":")[0]]
    nomes = sorted({codecs.lookup(nome).name for nome in usadas if nome} - {"utf-8"})
    if not nomes:
        yield ok("Codificação", "UTF-8.")
        return
    yield aviso(
        "Codificação",
        f"O Python usa {' e '.join(nomes)}, e um programa seu pode falhar com erro de charmap.",
        "Abra o curso com python iniciar.py, ou defina PYTHONUTF8=1 e apague PYTHONIOENCODING.",
    )


def memoria() -> Iterator[Achado]:
    import psutil

    medida = psutil.virtual_memory()
    descricao = (
        f"{tamanho_legivel(medida.available)} livres de {tamanho_legivel(medida.total)}; "
        f"{psutil.cpu_count()} núcleo(s)."
    )
    if medida.available < 1e9:
        yield aviso("Memória", descricao, "Feche outros programas e as aulas que não está usando.")
    else:
        yield ok("Memória", descricao)


def pastas() -> Iterator[Achado]:
    yield _pasta("Pasta de estudo", pasta_de_estudo(), "CURSO_PASTA", 50e6)
    yield _pasta("Cache", cache(), "CURSO_CACHE", 700e6)


def _pasta(item: str, pasta: Path, nome_da_variavel: str, folga: float) -> Achado:
    mudar = f"aponte a variável {nome_da_variavel} para outra pasta."
    try:
        existente = next(p for p in (pasta, *pasta.parents) if p.exists())
        livre = shutil.disk_usage(existente).free
        if livre < folga:
            gravidade = problema if livre < 50e6 else aviso
            conserto = f"Deixe {tamanho_legivel(folga)} livres ou {mudar}"
            return gravidade(item, f"O disco só tem {tamanho_legivel(livre)} livres.", conserto)
        _testar_gravacao(existente)
    except (OSError, StopIteration):
        return problema(item, "Não é possível gravar nela.", f"Confira as permissões ou {mudar}")
    acentos = "" if str(pasta).isascii() else ", com acentos"
    descricao = f"{tamanho_legivel(livre)} livres; caminho de {len(str(pasta))} caracteres"
    return ok(item, f"{descricao}{acentos}.")


def _testar_gravacao(pasta: Path) -> None:
    # No Windows, o tempfile toma a falta de permissão por nome repetido e tenta sem parar.
    arquivo = pasta / f".diagnostico-{os.urandom(4).hex()}"
    arquivo.touch(exist_ok=False)
    arquivo.unlink()


def caminhos() -> Iterator[Achado]:
    excesso = len(sysconfig.get_path("purelib")) - MAIOR_PASTA_DE_PACOTES
    if excesso > 0 and _limita_caminhos():
        yield problema(
            "Caminhos",
            f"A pasta dos pacotes tem {excesso} caractere(s) a mais do que o Windows aceita.",
            r"Mova o curso para uma pasta de caminho curto, como %USERPROFILE%\curso-de-agentes.",
        )


def _limita_caminhos() -> bool:
    if sys.platform == "win32":
        import winreg

        chave = r"SYSTEM\CurrentControlSet\Control\FileSystem"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, chave) as aberta:
            return not winreg.QueryValueEx(aberta, "LongPathsEnabled")[0]
    return sys.platform == "win32"


def sombras() -> Iterator[Achado]:
    """Um smolagents.py ao lado de uma aula é importado no lugar da biblioteca."""
    estudo = pasta_de_estudo()
    lugares = {
        "na pasta atual": [Path.cwd()],
        "na pasta de estudo": [estudo, *estudo.glob("unidade*/"), estudo / "quizzes"],
    }
    for onde, pastas_do_lugar in lugares.items():
        for nome in _BIBLIOTECAS:
            if any((pasta / f"{nome}.py").is_file() for pasta in pastas_do_lugar):
                yield problema(
                    "Nomes de arquivo",
                    f"Um {nome}.py {onde} toma o lugar da biblioteca de mesmo nome.",
                    "Dê outro nome ao arquivo e reinicie o kernel.",
                )
