def _bloco(ferramenta, pedidos):
    return f"<code>\nfinal_answer({ferramenta}({', '.join(pedidos)}))\n</code>"


def resposta_de_treino__texto_sem_aspas(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v}" for n, v in argumentos.items() if v is not None])


def resposta_de_treino__perde_o_zero(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v!r}" for n, v in argumentos.items() if v])


def resposta_de_treino__ensina_a_passar_none(ferramenta, argumentos):
    return _bloco(ferramenta, [f"{n}={v!r}" for n, v in argumentos.items()])


def resposta_de_treino__poe_as_aspas_a_mao(ferramenta, argumentos):
    valores = {n: f'"{v}"' if isinstance(v, str) else v for n, v in argumentos.items()}
    return _bloco(ferramenta, [f"{n}={v}" for n, v in valores.items() if v is not None])


def _repartir(exemplos, reservados):
    treino = [e for e in exemplos if e["molde"] not in reservados]
    return treino, [e for e in exemplos if e["molde"] in reservados]


def _moldes(exemplos):
    ferramentas = {e["ferramenta"] for e in exemplos}
    return [[e["molde"] for e in exemplos if e["ferramenta"] == f] for f in ferramentas]


def separar_por_molde__um_molde_para_todas(exemplos):
    return _repartir(exemplos, {exemplos[0]["molde"]})


def separar_por_molde__tira_a_ferramenta_do_treino(exemplos):
    return _repartir(exemplos, {moldes[0] for moldes in _moldes(exemplos)})


def separar_por_molde__conta_exemplos_em_vez_de_moldes(exemplos):
    return _repartir(exemplos, {moldes[0] for moldes in _moldes(exemplos) if len(moldes) > 1})


def fundir_pesos__altera_a_base(pesos, adaptador):
    fundidos = dict(pesos)
    for nome in pesos:
        if f"{nome}.A" in adaptador:
            fundidos[nome] += adaptador[f"{nome}.B"] @ adaptador[f"{nome}.A"]
    return fundidos


def fundir_pesos__perde_os_intactos(pesos, adaptador):
    adaptados = [nome for nome in pesos if f"{nome}.A" in adaptador]
    return {n: pesos[n] + adaptador[f"{n}.B"] @ adaptador[f"{n}.A"] for n in adaptados}


def fundir_pesos__inverte_a_ordem(pesos, adaptador):
    return {
        n: peso + adaptador[f"{n}.A"] @ adaptador[f"{n}.B"] if f"{n}.A" in adaptador else peso
        for n, peso in pesos.items()
    }
