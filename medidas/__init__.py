"""As medidas de desempenho e de acerto: `python -m medidas.NOME`."""
