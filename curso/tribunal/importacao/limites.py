"""Os limites da importação. Além deles, o arquivo é recusado."""

MB = 1024 * 1024

MAIOR_ARQUIVO = 2048 * MB  # também a soma do que há dentro de um ZIP
MAIOR_PLANILHA = 150 * MB  # descompactada: uma aba é lida de uma vez
MAIS_CELULAS = 2_500_000  # por aba
MAIS_LINHAS = 2_000_000  # por importação
MAIOR_LINHA = MB  # em caracteres, numa tabela
MAIOR_REGISTRO = 8 * MB  # em caracteres, num JSON
MAIS_NIVEIS = 32  # de listas e objetos, uns dentro dos outros
LINHAS_ATE_O_CABECALHO = 50
MAIOR_NOME = 500  # em caracteres
