"""Gabarito da aula "Ajuste fino"."""

import ast
import re
from typing import Any

import numpy as np

from curso.ensino.casos import Funcao, chamar, exercicio, exigir
from curso.tribunal import sem_acentos


def resposta_de_treino(ferramenta: str, argumentos: dict) -> str:
    pedidos = [f"{nome}={valor!r}" for nome, valor in argumentos.items() if valor is not None]
    return f"<code>\nfinal_answer({ferramenta}({', '.join(pedidos)}))\n</code>"


def _mesmo_bloco(resposta: Any, chamada: str) -> bool:
    """Aspas e espaços podem variar; o que o código faz, não."""
    bloco = re.fullmatch(r"<code>\n(.*)\n</code>", resposta)
    esperado = ast.dump(ast.parse(f"final_answer({chamada})"))
    try:
        return bloco is not None and ast.dump(ast.parse(bloco[1])) == esperado
    except SyntaxError:
        return False


@exercicio(
    resposta_de_treino,
    dicas=[
        "O texto `Vara` e o número `2024` se escrevem do mesmo jeito dentro de um programa?",
        'Monte cada argumento com `f"{nome}={valor!r}"`, que põe as aspas certas, pule os que são '
        '`None` e junte os outros com `", ".join`.',
    ],
)
def conferir_resposta_de_treino(funcao: Funcao) -> None:
    casos: list[tuple[str, dict, str, str]] = [
        ("ranking", {"n": 3}, "n=3", "São três linhas: `<code>`, a chamada e `</code>`."),
        ("listar_varas", {}, "", "A ferramenta não tem argumentos."),
        ("contar", {"vara": "1ª Cível", "ano": 2024}, "vara='1ª Cível', ano=2024", "Há um texto."),
        ("contar", {"vara": None, "ano": 2024}, "ano=2024", "A vara não foi pedida."),
        ("listar", {"nivel": 0}, "nivel=0", "Zero é um valor pedido."),
        ("achar", {"foro": "Olho d'Água"}, 'foro="Olho d\'Água"', "O texto tem um apóstrofo."),
        ("achar", {"frase": 'o "réu"'}, "frase='o \"réu\"'", "O texto tem aspas."),
    ]
    for ferramenta, argumentos, escritos, caso in casos:
        esperada = f"{ferramenta}({escritos})"
        chamar(funcao, ferramenta, argumentos).satisfaz(
            lambda resposta, esperada=esperada: _mesmo_bloco(resposta, esperada),  # type: ignore[misc]
            caso,
        )


def tirar_reservadas(exemplos: list[dict], reservadas: list[str]) -> list[dict]:
    def essencia(pergunta: str) -> str:
        return "".join(filter(str.isalnum, sem_acentos(pergunta)))

    proibidas = {essencia(pergunta) for pergunta in reservadas}
    return [exemplo for exemplo in exemplos if essencia(exemplo["pergunta"]) not in proibidas]


@exercicio(
    tirar_reservadas,
    dicas=[
        "O que sobra de uma pergunta sem o que não conta? Quais das duas listas passam por isso?",
        "Escreva uma função que aplica `sem_acentos` e guarda só os caracteres com `isalnum()`. "
        "Passe as reservadas por ela, para um `set`, e filtre os exemplos em uma lista nova.",
    ],
)
def conferir_tirar_reservadas(funcao: Funcao) -> None:
    reservadas = ["Quantos divórcios há em 2024?", "liste furtos"]
    casos = [
        ("Quantos roubos há?", True, "Essa pergunta não está reservada."),
        ("Quantos divórcios há em 2024?", False, "Essa pergunta está reservada."),
        ("quantos divorcios ha em 2024?", False, "Só mudam as maiúsculas e os acentos."),
        ("Liste  furtos!", False, "Só mudam uma maiúscula, um espaço e a pontuação."),
        ("Quantos divórcios há em 2023?", True, "O ano é outro."),
        ("liste furtos arquivados", True, "Há um filtro a mais: a pergunta é outra."),
    ]
    for pergunta, fica, caso in casos:
        exemplo = {"pergunta": pergunta, "resposta": "..."}
        chamar(funcao, [dict(exemplo)], reservadas).devolve([exemplo] if fica else [], caso)
    exemplos = [{"pergunta": pergunta} for pergunta, _, _ in casos]
    chamar(funcao, exemplos, reservadas).devolve(
        [{"pergunta": pergunta} for pergunta, fica, _ in casos if fica],
        "Há três exemplos reservados seguidos, e os outros ficam na ordem em que vieram.",
    )
    exigir(len(exemplos) == len(casos), "A lista recebida foi alterada.")


def fundir_pesos(pesos: dict, adaptador: dict) -> dict:
    fundidos = dict(pesos)
    for nome, peso in pesos.items():
        if f"{nome}.A" in adaptador:
            fundidos[nome] = peso + adaptador[f"{nome}.B"] @ adaptador[f"{nome}.A"]
    return fundidos


@exercicio(
    fundir_pesos,
    dicas=[
        "Em que ordem `A` e `B` dão uma matriz do tamanho do peso? E o peso que não tem as duas?",
        'Percorra `pesos` e veja se `f"{nome}.A"` está no adaptador. Use `peso + B @ A`, que cria '
        "outra matriz; `+=` escreveria na original.",
    ],
)
def conferir_fundir_pesos(funcao: Funcao) -> None:
    def pesos() -> dict[str, np.ndarray]:
        return {"q": np.eye(2), "k": np.full((1, 2), 5.0)}

    def em_listas(matrizes: dict) -> dict:
        return {nome: np.asarray(matriz).tolist() for nome, matriz in matrizes.items()}

    so_q = {"q.A": np.array([[1.0, 2.0]]), "q.B": np.array([[3.0], [4.0]])}
    so_k = {"k.A": np.array([[1.0, 2.0], [3.0, 4.0]]), "k.B": np.array([[1.0, -1.0]])}
    base = pesos()
    chamar(funcao, base, so_q).satisfaz(
        lambda fundidos: em_listas(fundidos) == {"q": [[4, 6], [4, 9]], "k": [[5, 5]]},
        "O adaptador corrige `q` e não fala de `k`; o modelo precisa dos dois.",
    )
    exigir(em_listas(base) == em_listas(pesos()), "Os pesos recebidos foram alterados.")
    chamar(funcao, pesos(), so_k).satisfaz(
        lambda fundidos: em_listas(fundidos) == {"q": [[1, 0], [0, 1]], "k": [[3, 3]]},
        "Agora o adaptador tem posto 2 e só corrige `k`.",
    )
