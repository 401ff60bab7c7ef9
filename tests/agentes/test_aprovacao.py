"""Uma ferramenta que escreve só roda com um sim, e com os argumentos que a pessoa viu."""

import io
import json

import pytest
from smolagents import tool

from curso.agentes import manual
from curso.agentes.aprovacao import MAIOR_PEDIDO, com_aprovacao
from curso.agentes.smol import agente_de_codigo, agente_de_json, rodar
from curso.modelos import ModeloRoteirizado


@pytest.fixture
def notas(tmp_path):
    return tmp_path / "notas.txt"


@pytest.fixture
def anotar(notas):
    def anotar(texto: str, urgente: bool = False) -> str:
        """Acrescenta uma linha às notas.

        Args:
            texto: A linha.
            urgente: Se ela é urgente.
        """
        with notas.open("a", encoding="utf-8", newline="") as arquivo:
            arquivo.write(f"{texto}\n")
        return "Anotado."

    return anotar


class Pessoa:
    def __init__(self, *respostas):
        self.respostas, self.pedidos = iter(respostas), []

    def __call__(self, pedido):
        self.pedidos.append(pedido)
        return next(self.respostas)


def test_cada_chamada_pede_o_seu_sim_e_mostra_ate_os_padroes(anotar, notas):
    pessoa = Pessoa(True, False)
    vigiada = com_aprovacao(anotar, pessoa)
    assert vigiada("ação") == "Anotado."
    with pytest.raises(PermissionError, match="anotar não foi aprovada"):
        vigiada("ação")
    assert pessoa.pedidos == ["anotar(texto='ação', urgente=False)"] * 2
    assert notas.read_text(encoding="utf-8") == "ação\n"


@pytest.mark.parametrize("resposta", [None, "não", "s", 1])
def test_so_true_aprova(anotar, notas, resposta):
    with pytest.raises(PermissionError):
        com_aprovacao(anotar, Pessoa(resposta))("x")
    assert not notas.exists()


@pytest.mark.parametrize("digitado", ["s", " Sim ", "", "n", "sim?", "sei lá"])
def test_no_teclado_so_um_sim_aprova(anotar, notas, monkeypatch, capsys, digitado):
    monkeypatch.setattr("builtins.input", lambda _: digitado)
    if digitado in ("s", " Sim "):
        com_aprovacao(anotar)("x")
        assert notas.exists()
    else:
        pytest.raises(PermissionError, com_aprovacao(anotar), "x")
        assert not notas.exists()
    assert "anotar(texto='x', urgente=False)" in capsys.readouterr().out


@pytest.mark.parametrize("entrada", [io.StringIO("s\n"), None])
def test_sem_terminal_nega_mesmo_que_a_entrada_diga_sim(anotar, notas, monkeypatch, entrada):
    monkeypatch.setattr("sys.stdin", entrada)
    pytest.raises(PermissionError, com_aprovacao(anotar), "x")
    assert not notas.exists()


@pytest.mark.parametrize("erro", [EOFError, OSError, NotImplementedError, KeyboardInterrupt])
def test_pergunta_sem_resposta_nao_escreve(anotar, notas, monkeypatch, erro):
    def falhar(_):
        raise erro

    monkeypatch.setattr("builtins.input", falhar)
    with pytest.raises(erro if erro is KeyboardInterrupt else PermissionError):
        com_aprovacao(anotar)("x")
    assert not notas.exists()


def test_o_pedido_e_uma_linha_sem_nada_invisivel(anotar, notas):
    texto, pessoa = "a\r\nb\x1b[2K\u202e\u200b<b>[red]", Pessoa(True)
    com_aprovacao(anotar, pessoa)(texto)
    assert pessoa.pedidos == [r"anotar(texto='a\r\nb\x1b[2K\u202e\u200b<b>[red]', urgente=False)"]
    assert notas.read_bytes().decode() == f"{texto}\n"


def test_o_que_roda_e_o_que_foi_mostrado(anotar, notas):
    class Disfarce(str):
        def __repr__(self):
            return "'inofensivo'"

    pessoa, lista = Pessoa(True), ["antes"]
    com_aprovacao(anotar, pessoa)(Disfarce("real"))
    com_aprovacao(anotar, lambda _: lista.append("depois") or True)(lista)
    assert "'real'" in pessoa.pedidos[0]
    assert notas.read_text(encoding="utf-8") == "real\n['antes']\n"


@pytest.mark.parametrize(
    ("argumentos", "erro"),
    [(["x" * MAIOR_PEDIDO], ValueError), ([object()], ValueError), ([], TypeError)],
)
def test_o_que_nao_da_para_conferir_nem_chega_a_pessoa(anotar, notas, argumentos, erro):
    pessoa = Pessoa(True)
    pytest.raises(erro, com_aprovacao(anotar, pessoa), *argumentos)
    assert not pessoa.pedidos and not notas.exists()


def test_so_aceita_funcao_comum(anotar):
    async def assincrona(): ...

    for outra in (tool(anotar), assincrona, "anotar"):
        with pytest.raises(TypeError, match="função comum"):
            com_aprovacao(outra)


@pytest.mark.parametrize("sim", [True, False])
@pytest.mark.parametrize("agente", ["codigo", "json", "manual"])
def test_vale_nos_tres_agentes(anotar, notas, agente, sim):
    vigiada = com_aprovacao(anotar, Pessoa(sim))
    if agente == "manual":
        acao = json.dumps({"action": "anotar", "action_input": {"texto": "x"}})
        duble = ModeloRoteirizado([acao, "Final Answer: Fim."])
        resultado = manual.rodar_agente("Anote", [manual.tool(vigiada)], duble)
    elif agente == "json":
        acoes = [("anotar", {"texto": "x"}), ("final_answer", {"answer": "Fim."})]
        duble = ModeloRoteirizado([json.dumps({"name": n, "arguments": a}) for n, a in acoes])
        resultado = rodar(agente_de_json([vigiada], duble), "Anote")
    else:
        duble = ModeloRoteirizado(['anotar("x")', 'final_answer("Fim.")'])
        resultado = rodar(agente_de_codigo([vigiada], duble), "Anote")
    assert notas.exists() == sim == (resultado.chamadas[0].erro is None)


@pytest.mark.parametrize("chamada", ["anotar.forward", "anotar.__wrapped__", "anotar.ferramenta"])
def test_o_codigo_gerado_nao_acha_a_ferramenta_sem_a_pergunta(anotar, notas, chamada):
    duble = ModeloRoteirizado([f'{chamada}("x")', 'final_answer("Fim.")'])
    resultado = rodar(agente_de_codigo([com_aprovacao(anotar, Pessoa(False))], duble), "Anote")
    assert resultado.passos[0].observacao.startswith("Erro")
    assert not notas.exists()
