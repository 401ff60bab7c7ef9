"""Os exemplos do treino e a sua separação das perguntas de avaliação."""

import json
import re
from random import Random

from curso.caminhos import material
from treino import exemplos
from treino.perguntas import sortear


def test_exemplo_que_coincide_com_a_avaliacao_e_descartado(monkeypatch):
    arquivo = material() / "dados" / "avaliacao" / "desenvolvimento.jsonl"
    reservada = json.loads(arquivo.read_bytes().splitlines()[0])["pergunta"]
    fila = [
        exemplos.Exemplo("codigo", "", [(exemplos.mensagem("user", f"New task:\n{texto}"), "")])
        for texto in ("Outra pergunta", reservada.upper())
    ]
    livre = fila[0]
    monkeypatch.setattr(exemplos, "_qualquer", lambda _: fila.pop())
    assert exemplos.sortear_exemplo(Random(0)) is livre


def test_nenhuma_pergunta_sai_com_resto_de_molde():
    acaso = Random(0)
    for tipo in [*exemplos.TIPOS, "rota_processos", "trechos"] * 100:
        pergunta = sortear(tipo, acaso)
        assert not re.search(r"[<>{}|\[\]]", pergunta.texto), pergunta
        assert pergunta.valores.get("assunto", "") in pergunta.texto


def test_todo_prompt_comeca_pelo_prefixo_do_exemplo():
    acaso = Random(0)
    sorteados = [exemplos.sortear_exemplo(acaso) for _ in range(400)]
    assert {exemplo.formato for exemplo in sorteados} == set(exemplos.FORMATOS)
    for exemplo in sorteados:
        assert all(
            prompt.startswith(exemplo.prefixo) and resposta for prompt, resposta in exemplo.pares
        )
