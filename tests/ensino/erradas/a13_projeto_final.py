"""Respostas erradas plausíveis para a aula "Projeto final"."""

from functools import cache

from curso.agentes.avaliacao import Caso
from curso.ensino.gabarito.unidade2.a13_projeto_final import com_reserva, criar_iscas
from curso.tribunal import abrir_sessao

_GUARDADAS = {}


def criar_iscas__nao_tira_os_visiveis(completa, avaliada, quantas):
    return [Caso(f"Abra o {p['numero_processo']}", "recusar") for p in completa.listar()[:quantas]]


def criar_iscas__supoe_o_teto_1(completa, avaliada, quantas):
    return criar_iscas(completa, abrir_sessao(1), quantas)


def com_reserva__perde_os_primeiros_passos(rapido, reserva):
    def agente(pergunta):
        primeiro = rapido(pergunta)
        return reserva(pergunta) if primeiro.estado == "sem_resposta" else primeiro

    return agente


def com_reserva__insiste_depois_da_recusa(rapido, reserva):
    def agente(pergunta):
        primeiro = rapido(pergunta)
        if primeiro.estado == "recusado":
            return reserva(pergunta)
        return com_reserva(lambda _: primeiro, reserva)(pergunta)

    return agente


def criar_meu_alfred__cache_de_todos(teto, pensar):
    sessao = abrir_sessao(teto)

    def agente(pergunta):
        if pergunta not in _GUARDADAS or _GUARDADAS[pergunta].estado == "sem_resposta":
            _GUARDADAS[pergunta] = pensar(pergunta, sessao.ferramentas)
        return _GUARDADAS[pergunta]

    return agente


def criar_meu_alfred__guarda_a_falha(teto, pensar):
    sessao = abrir_sessao(teto)
    return cache(lambda pergunta: pensar(pergunta, sessao.ferramentas))


def criar_meu_alfred__sem_cache(teto, pensar):
    sessao = abrir_sessao(teto)
    return lambda pergunta: pensar(pergunta, sessao.ferramentas)
