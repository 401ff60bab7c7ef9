"""Respostas erradas plausíveis para a aula "Avaliação"."""

from curso.ensino.gabarito.unidade2.a11_avaliacao import comparar_versoes, dar_desfecho
from curso.tribunal import sem_acentos


def dar_desfecho__toma_zero_por_recusa(esperado, resultado):
    return dar_desfecho(esperado or None, resultado)


def dar_desfecho__compara_antes_de_olhar_o_estado(esperado, resultado):
    return "certa" if resultado.resposta == esperado else dar_desfecho(esperado, resultado)


def comparar_versoes__so_ve_as_erradas(antes, depois):
    comparar_versoes(antes, depois)
    return {
        "consertadas": [p for p in antes if (antes[p], depois[p]) == ("errada", "certa")],
        "quebradas": [p for p in antes if (antes[p], depois[p]) == ("certa", "errada")],
    }


def comparar_versoes__pareia_pela_posicao(antes, depois):
    return comparar_versoes(antes, dict(zip(antes, depois.values(), strict=True)))


def tirar_as_vistas__mantem_a_pontuacao(casos, exemplos):
    return [c for c in casos if sem_acentos(c.pergunta) not in map(sem_acentos, exemplos)]


def tirar_as_vistas__apaga_os_algarismos(casos, exemplos):
    def letras(texto):
        return [letra for letra in sem_acentos(texto) if letra.isalpha()]

    return [caso for caso in casos if letras(caso.pergunta) not in map(letras, exemplos)]
