import json


def _resultado(texto, falhou):
    return {"content": [{"type": "text", "text": texto}], "isError": falhou}


def atender_chamada__repassa_qualquer_erro(params, ferramentas):
    try:
        valor = ferramentas[params["name"]](**params.get("arguments", {}))
        return _resultado(json.dumps(valor), False)
    except Exception as erro:
        return _resultado(str(erro), True)


def atender_chamada__usa_str_em_vez_de_json(params, ferramentas):
    return _resultado(str(ferramentas[params["name"]](**params.get("arguments", {}))), False)


def atender_chamada__toma_todo_keyerror_por_nome_errado(params, ferramentas):
    try:
        valor = ferramentas[params["name"]](**params.get("arguments", {}))
        return _resultado(json.dumps(valor), False)
    except KeyError:
        return _resultado(f"Não existe {params['name']}.", True)
    except ValueError as erro:
        return _resultado(str(erro), True)


def abrir_resultado__devolve_o_erro_como_texto(resultado):
    if (dado := resultado.get("structuredContent")) is None:
        return "\n".join(parte["text"] for parte in resultado["content"])
    return dado["result"] if list(dado) == ["result"] else dado


def abrir_resultado__perde_o_zero(resultado):
    if resultado.get("isError"):
        raise ValueError(resultado["content"][0]["text"])
    dado = resultado.get("structuredContent", {})
    return dado.get("result") or dado or resultado["content"][0]["text"]


def ferramentas_revisadas__confere_so_o_nome(listadas, revisadas):
    return [f for f in listadas if f["name"] in {r["name"] for r in revisadas}]


def ferramentas_revisadas__confere_so_a_descricao(listadas, revisadas):
    descricoes = {r["name"]: r["description"] for r in revisadas}
    conhecidas = [f for f in listadas if f["name"] in descricoes]
    for ferramenta in conhecidas:
        if ferramenta["description"] != descricoes[ferramenta["name"]]:
            raise ValueError(ferramenta["name"])
    return conhecidas
