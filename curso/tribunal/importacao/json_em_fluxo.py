"""Percorre um JSON de qualquer tamanho, um registro por vez, sabendo em que linha cada um está."""

import json
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from curso.erros import ErroDoCurso
from curso.tribunal.importacao.colunas import fala_de_sigilo
from curso.tribunal.importacao.limites import MAIOR_REGISTRO, MAIS_NIVEIS, MB

_ESPACO = re.compile(r"[\s\ufeff\x1a]*")
# Um objeto que começa assim é uma resposta, que pode ser enorme: não vale tentar lê-la de uma vez.
_ENVELOPE = re.compile(r'\{\s*"(took|timed_out|_shards|hits|max_score|total"\s*:\s*\{\s*"value)"')

_VAZIO: dict[str, object] = {"[": [], "{": {}}

_PISTAS_DE_SIGILO = ("sigil", "segredo", "confidenc", "restrit", '"nivel"', '"nível"', "acesso")

Caminho = tuple[str, ...]


def _sem_escolher_o_sigilo(pares: list[tuple[str, Any]]) -> dict[str, Any]:
    """De uma chave repetida, o JSON fica com o último valor, que pode ser o menor nível."""
    objeto: dict[str, Any] = {}
    for chave, valor in pares:
        discorda = objeto.get(chave, valor) != valor and fala_de_sigilo(chave)
        objeto[chave] = "[valores diferentes]" if discorda else valor
    return objeto


_COM_REPETIDAS = json.JSONDecoder(strict=False, object_pairs_hook=_sem_escolher_o_sigilo)


class Percurso:
    """Entrega os objetos que `e_registro` aceita. O que há em volta deles vai para `ao_redor`."""

    def __init__(
        self,
        texto: IO[str],
        nome: str,
        e_registro: Callable[[dict[str, Any]], bool],
        ao_redor: Callable[[Caminho, object], None],
    ) -> None:
        self._texto, self._nome = texto, nome
        self._e_registro, self._ao_redor = e_registro, ao_redor
        self._decodificar = json.JSONDecoder(strict=False).raw_decode
        self._janela, self._i, self._acabou = "", 0, False
        self._linha, self._contado = 1, 0

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        while self._proximo():  # JSON Lines e páginas emendadas são vários valores em seguida
            yield from self._valor(())

    def _valor(self, caminho: Caminho) -> Iterator[tuple[int, Any]]:
        if len(caminho) > MAIS_NIVEIS:
            raise self._fundo_demais()
        sinal = self._proximo()
        if sinal == "{" and not _ENVELOPE.match(self._janela, self._i):
            try:
                objeto, fim = self._decodificar(self._janela, self._i)
            except RecursionError:
                raise self._fundo_demais() from None
            except ValueError:
                objeto = None  # malformado ou maior que a janela: por partes, descobre-se qual
            # Numa lista, o objeto sem número também é entregue, para ser rejeitado às claras.
            na_lista = caminho in ((), ("",)) or caminho[-2:] == ("hits", "")
            if objeto is not None and (self._e_registro(objeto) or (na_lista and _raso(objeto))):
                self._conferir(objeto, fim, len(caminho))
                # Olhar cada chave custa caro: só onde uma de sigilo pode estar repetida.
                escrito = self._janela[self._i : fim].lower()
                if any(escrito.count(pista) > 1 for pista in _PISTAS_DE_SIGILO):
                    objeto, _ = _COM_REPETIDAS.raw_decode(self._janela, self._i)
                yield self._onde(), objeto
                self._i = fim
                return
        if sinal == "[":
            for _ in self._itens("]"):
                yield from self._valor((*caminho, ""))
        elif sinal == "{":
            yield from self._por_partes(caminho)
        else:
            self._ao_redor(caminho, self._simples())

    def _por_partes(self, caminho: Caminho) -> Iterator[tuple[int, Any]]:
        era_registro = False
        for _ in self._itens("}"):
            chave = self._simples() if self._proximo() == '"' else None
            if chave is None or self._proximo() != ":":
                raise self._malformado()
            self._i += 1
            era_registro = era_registro or self._e_registro({chave: _VAZIO.get(self._proximo())})
            self._ao_redor((*caminho, chave), None)
            yield from self._valor((*caminho, chave))
        if era_registro:
            raise self._grande_demais()

    def _itens(self, fecho: str) -> Iterator[None]:
        self._i += 1
        if self._proximo() != fecho:
            yield
            while self._proximo() == ",":
                self._i += 1
                yield
        if self._proximo() != fecho:
            raise self._malformado()
        self._i += 1

    def _simples(self) -> Any:
        try:
            valor, self._i = self._decodificar(self._janela, self._i)
        except ValueError as erro:
            if "Unterminated" not in str(erro):
                raise self._malformado() from None
            self._i = len(self._janela) if self._acabou else self._i
            raise (self._malformado() if self._acabou else self._grande_demais()) from None
        return valor

    def _proximo(self) -> str:
        """O próximo sinal, com um registro inteiro de folga na janela; "" no fim do arquivo."""
        while True:
            self._i = _ESPACO.match(self._janela, self._i).end()  # type: ignore[union-attr]
            if self._acabou or len(self._janela) - self._i > MAIOR_REGISTRO:
                return self._janela[self._i : self._i + 1]
            self._onde()
            bloco = self._texto.read(MAIOR_REGISTRO // 2)
            self._janela, self._acabou = self._janela[self._i :] + bloco, not bloco
            self._i = self._contado = 0

    def _onde(self) -> int:
        self._linha += self._janela.count("\n", self._contado, self._i)
        self._contado = self._i
        return self._linha

    def _conferir(self, objeto: object, fim: int, acima: int) -> None:
        if fim - self._i > MAIOR_REGISTRO:
            raise self._grande_demais()
        if acima + sum(self._janela.count(sinal, self._i, fim) for sinal in "[{") <= MAIS_NIVEIS:
            return
        camada: list[Any] = [objeto]
        for _ in range(MAIS_NIVEIS - acima):
            filhos = (v.values() if type(v) is dict else v for v in camada)
            if not (camada := [v for vs in filhos for v in vs if type(v) in (dict, list)]):
                return
        raise self._fundo_demais()

    def _erro(self, motivo: str) -> ErroDoCurso:
        return ErroDoCurso(f"{self._nome}, linha {self._onde()}: {motivo}")

    def _malformado(self) -> ErroDoCurso:
        causa = "tem um erro de sintaxe" if self._proximo() else "termina no meio"
        return self._erro(f"o JSON {causa}. Salve a resposta de novo, inteira.")

    def _fundo_demais(self) -> ErroDoCurso:
        return self._erro(f"o JSON passa do limite de {MAIS_NIVEIS} níveis de aninhamento.")

    def _grande_demais(self) -> ErroDoCurso:
        return self._erro(f"um registro passa do limite de {MAIOR_REGISTRO // MB} MB.")


def _raso(objeto: dict[str, Any]) -> bool:
    """Falso para o que pode ser um embrulho de outros registros, ou a resposta de um erro."""
    listas = {chave for chave, valor in objeto.items() if isinstance(valor, list | dict)}
    return "error" not in objeto and listas <= {"assuntos", "movimentos", "classe", "orgaoJulgador"}
