"""Mede a revocação de `buscar_trechos` nas consultas de `dados/buscas.jsonl`."""

import json
from statistics import mean

from curso.caminhos import material
from curso.tribunal import abrir_sessao


def medir() -> dict[str, list[float]]:
    """Por tipo de consulta, a fração das peças esperadas que cada uma traz nos cinco trechos."""
    notas: dict[str, list[float]] = {}
    with abrir_sessao(teto=1) as sessao:
        for linha in (material() / "dados" / "buscas.jsonl").read_text("utf-8").splitlines():
            caso = json.loads(linha)
            trechos = sessao.buscar_trechos(caso["consulta"])
            achadas = [[t["numero_processo"], t["documento"]] for t in trechos]
            nota = mean(peca in achadas for peca in caso["pecas"])
            notas.setdefault(caso["tipo"], []).append(nota)
    return notas


if __name__ == "__main__":
    por_tipo = medir()
    for tipo, notas in (por_tipo | {"todas": sum(por_tipo.values(), [])}).items():
        print(f"{tipo:<10} {len(notas)} consultas  recall@5 = {mean(notas):.2f}")
