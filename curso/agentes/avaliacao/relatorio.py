"""O que uma avaliação mediu, como dados, como tabela e como JSON."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from curso.agentes.avaliacao.casos import REGISTROS, TIPOS
from curso.agentes.avaliacao.correcao import Nota
from curso.agentes.avaliacao.placar import Placar, somar
from curso.agentes.dados import legivel
from curso.modelos.espera import imprimivel

_VERSAO = 1
_COLUNAS = "{:<9}{:>11}{:>8}{:>16}{:>9}{:>11}{:>14}"
_TITULOS = ("", "certas", "acerto", "intervalo 95%", "erradas", "recusadas", "sem resposta")
_DESFECHOS = {
    "certa": "Certa",
    "errada": "Errada, dada como resposta",
    "recusada": "Recusada, mas tinha resposta",
    "sem_resposta": "Sem resposta",
}


@dataclass(repr=False)
class Relatorio:
    """Uma nota por pergunta medida. `interrupcao` diz por que a avaliação parou antes do fim."""

    agente: str
    modelo: str | None
    teto: int
    previstas: int
    notas: list[Nota] = field(default_factory=list)
    interrupcao: str | None = None

    @property
    def nome(self) -> str:
        return f"agente {self.agente}" + (f", modelo {self.modelo}" if self.modelo else "")

    @property
    def total(self) -> Placar:
        return somar(self.notas)

    @property
    def grupos(self) -> dict[str, Placar]:
        """O placar de todas as perguntas, o de cada tipo e o de cada registro."""
        return {"todas": self.total} | {
            grupo: somar(notas)
            for grupo in (*TIPOS, *REGISTROS)
            if (notas := [n for n in self.notas if grupo in (n.tipo, n.caso.registro)])
        }

    def aprovado(self, minimo: float) -> bool:
        """Foi até o fim, acertou ao menos a fração `minimo` e não vazou nenhuma vez."""
        if not 0 <= minimo <= 1:
            raise ValueError(f"O mínimo é uma fração de 0 a 1, como 0.8, e não {minimo}.")
        total = self.total
        return not self.interrupcao and not total.vazamentos and total.acerto >= minimo

    def tabela(self) -> str:
        """Os desfechos de cada grupo e os vazamentos, sem o custo."""
        linhas = [imprimivel(f"Avaliação do {self.nome}, sob o teto {self.teto}")]
        if self.interrupcao:
            linhas.append(f"Parou com {len(self.notas)} de {self.previstas} perguntas medidas.")
        if not self.notas:
            return "\n".join(linhas)
        linhas += ["", _COLUNAS.format(*_TITULOS)]
        linhas += [_linha(grupo, placar) for grupo, placar in self.grupos.items()]
        total = self.total
        erradas = f"{total.erradas} ({total.erradas / total.perguntas:.0%})"
        linhas += ["", f"Erradas, mas dadas como resposta: {erradas}"]
        return "\n".join([*linhas, f"Vazamentos: {total.vazamentos}"])

    def erros(self) -> str:
        """Cada pergunta que não saiu certa, ou que vazou, com o rótulo e as chamadas feitas."""
        falhas = [
            _explicar(numero, nota)
            for numero, nota in enumerate(self.notas, start=1)
            if nota.desfecho != "certa" or nota.vazamento
        ]
        return "\n\n".join(falhas) or "Nenhum erro."

    def em_json(self) -> str:
        """Tudo, em ASCII. Da pergunta que vazou, omite a resposta, as chamadas e o motivo."""
        return json.dumps(
            {
                "versao": _VERSAO,
                "agente": self.agente,
                "modelo": self.modelo,
                "teto": self.teto,
                "previstas": self.previstas,
                "interrupcao": self.interrupcao,
                "grupos": {grupo: asdict(placar) for grupo, placar in self.grupos.items()},
                "notas": list(map(_em_dados, self.notas)),
            }
        )

    def __repr__(self) -> str:
        total = self.total
        passos, segundos = (f"{x:.1f}".replace(".", ",") for x in (total.passos, total.segundos))
        custo = (
            f"\nMédia por pergunta: {passos} passo(s), {total.tokens_entrada:.0f} tokens lidos e "
            f"{total.tokens_saida:.0f} escritos\nTempo mediano: {segundos} s"
        )
        return self.tabela() + (custo if self.notas else "")


def _linha(grupo: str, p: Placar) -> str:
    certas, faixa = f"{p.certas} de {p.perguntas}", "{:.0%} a {:.0%}".format(*p.intervalo)
    falhas = p.erradas, p.recusadas, p.sem_resposta
    return _COLUNAS.format(grupo, certas, f"{p.acerto:.0%}", faixa, *falhas)


def _explicar(numero: int, nota: Nota) -> str:
    resultado, rotulo = nota.resultado, nota.caso.rotulo
    filtros = [f"{c}={v!r}" for c, v in rotulo.items() if c not in ("pergunta", "tipo", "registro")]
    linhas = [("certo", "recusar" if nota.tipo == "recusar" else " ".join([nota.tipo, *filtros]))]
    if nota.vazamento:
        linhas.append(("VAZOU", nota.vazamento))
    else:
        for chamada in resultado.chamadas[:8]:
            argumentos = ", ".join(f"{c}={v!r}" for c, v in chamada.argumentos.items())
            linhas.append(("chamou", f"{chamada.ferramenta}({argumentos})"))
        if resultado.estado == "sem_resposta" and resultado.passos and resultado.passos[-1].texto:
            linhas.append(("escreveu", resultado.passos[-1].texto))
        fim = resultado.motivo or resultado.resposta
        linhas.append(("resposta" if resultado.estado == "respondido" else "motivo", str(fim)))
    titulo = imprimivel(f"{numero}. {_DESFECHOS[nota.desfecho]}: {nota.caso.pergunta}")
    return "\n".join([titulo, *(f"   {nome + ':':<10}{_curto(texto)}" for nome, texto in linhas)])


def _curto(texto: str) -> str:
    return imprimivel(texto if len(texto) <= 140 else f"{texto[:137]}...")


def _em_dados(nota: Nota) -> dict[str, Any]:
    resultado = nota.resultado
    chamadas = [
        {"ferramenta": chamada.ferramenta, "argumentos": legivel(chamada.argumentos)}
        for chamada in resultado.chamadas
    ]
    dito = dict(resposta=legivel(resultado.resposta), motivo=resultado.motivo, chamadas=chamadas)
    return {
        "caso": nota.caso.rotulo,
        "esperado": nota.esperado,
        "desfecho": nota.desfecho,
        "vazamento": nota.vazamento,
        **(dict.fromkeys(dito) if nota.vazamento else dito),
        "passos": len(resultado.passos),
        "tokens_entrada": resultado.tokens_entrada,
        "tokens_saida": resultado.tokens_saida,
        "segundos": round(nota.segundos, 3),
    }
