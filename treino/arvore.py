"""Junta os pares de um exemplo em uma árvore de tokens, para calcular uma vez o que se repete."""

import re
from dataclasses import dataclass, field

from tokenizers import Tokenizer

from treino.exemplos import Exemplo

# Onde o modelo escolhe a ferramenta, o assunto, os filtros, a recusa, a rota ou o próximo processo.
DECISAO = re.compile(
    r'(?<=<code>\n).|(?<=final_answer\().|(?<="category": ").'
    r'|(?<=consultar_assunto\(").|(?<="action": ").|(?<="name":").'
    r"|^(Thought|Final|Não|<call)"
    r'|"\)(?=\n)|(buscar|contar)_|\b(limite|ano|situacao)(?==|":)|(?<=situacao=").|(?<=limite=).'
    r'|,(?= ?"?(limite|ano|situacao))|\)\)|\}\}'
    r"|(?<=, 000)\d|(?<=, 000\d)\d|(?<=, 000\d\d)\d"
)
PESO_DA_DECISAO = 3.0


@dataclass
class Arvore:
    """Os tokens depois do prefixo, o pai de cada um (-1 na raiz) e o que cada nó deve prever."""

    formato: str
    prefixo: tuple[int, ...]
    tokens: list[int] = field(default_factory=list)
    pais: list[int] = field(default_factory=list)
    alvos: dict[int, int] = field(default_factory=dict)
    pesos: dict[int, float] = field(default_factory=dict)


def montar_arvore(exemplo: Exemplo, tokenizador: Tokenizer) -> Arvore:
    # O último token do prefixo fica de fora, porque pode se fundir com o texto seguinte.
    arvore = Arvore(exemplo.formato, tuple(tokenizador.encode(exemplo.prefixo).ids[:-1]))
    inicio = len(arvore.prefixo)
    nos: dict[tuple[int, int], int] = {}
    for prompt, resposta in exemplo.pares:
        lidos = tokenizador.encode(prompt).ids
        if tuple(lidos[:inicio]) != arvore.prefixo:
            raise ValueError(f"O prompt não começa pelo prefixo do exemplo: {prompt!r}")
        escritos = tokenizador.encode(resposta)
        caminho = lidos + escritos.ids
        decisivos = {escritos.char_to_token(m.start()) for m in DECISAO.finditer(resposta)}
        no = -1
        for posicao in range(inicio, len(caminho) - 1):
            chave = (no, caminho[posicao])
            if chave not in nos:
                nos[chave] = len(arvore.tokens)
                arvore.tokens.append(caminho[posicao])
                arvore.pais.append(no)
            no = nos[chave]
            if posicao + 1 >= len(lidos):
                arvore.alvos[no] = caminho[posicao + 1]
                arvore.pesos[no] = PESO_DA_DECISAO if posicao + 1 - len(lidos) in decisivos else 1
    return arvore
