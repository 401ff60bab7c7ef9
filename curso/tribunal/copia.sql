-- Copia de `origem` para a memória o que o teto deixa ver. As tabelas são criadas em copia.py.
-- Uma base grande traz este trabalho adiantado (adiantado.py), e o resultado tem de ser o mesmo.
-- Nenhuma chave da origem é copiada: os buracos na sequência contariam os processos ocultos.

-- Para cada linha visível, a que fala pelo processo. O nível de um número é o maior das suas
-- linhas, e quem fala por ele é a distribuída por último.
CREATE TEMP TABLE visivel (id_processo INTEGER PRIMARY KEY, id_principal INTEGER NOT NULL);

-- Os números repetidos são tratados à parte para que os demais sejam lidos em sequência.
CREATE TEMP TABLE repetido (id_processo INTEGER PRIMARY KEY, id_principal INTEGER, nivel INTEGER);
INSERT INTO repetido
SELECT id_processo, FIRST_VALUE(id_processo) OVER numero, MAX(id_nivel_sigilo) OVER numero
FROM origem.fato_processo
WHERE numero_processo IN (
  SELECT numero_processo FROM origem.fato_processo GROUP BY numero_processo HAVING COUNT(*) > 1
)
WINDOW numero AS (
  PARTITION BY numero_processo ORDER BY data_distribuicao DESC, grau DESC, tribunal
  ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
);

INSERT INTO visivel
SELECT id_processo, COALESCE(r.id_principal, id_processo)
FROM origem.fato_processo f LEFT JOIN repetido r USING (id_processo)
WHERE f.id_nivel_sigilo <= :teto AND (r.id_processo IS NULL OR r.nivel <= :teto);

-- CROSS JOIN fixa a ordem de leitura, que assim não depende de estatísticas da origem.
INSERT INTO processo
SELECT f.numero_processo, f.data_distribuicao, s.nome,
       COALESCE(o.nome, 'Órgão ' || o.codigo), COALESCE(c.nome, 'Classe ' || c.codigo)
FROM visivel v
CROSS JOIN origem.fato_processo f USING (id_processo)
LEFT JOIN origem.dim_situacao s USING (id_situacao)
LEFT JOIN origem.dim_orgao_julgador o USING (id_orgao_julgador)
LEFT JOIN origem.dim_classe c USING (id_classe)
WHERE v.id_principal = v.id_processo;

INSERT INTO contagem
SELECT SUBSTR(data_distribuicao, 1, 5), situacao, COUNT(*) FROM processo GROUP BY 1, 2;

INSERT OR IGNORE INTO processo_assunto
SELECT a.codigo, COALESCE(f.data_distribuicao, ''), f.numero_processo, s.nome
FROM origem.ponte_processo_assunto p
CROSS JOIN visivel v USING (id_processo)
CROSS JOIN origem.fato_processo f ON f.id_processo = v.id_principal
CROSS JOIN origem.dim_assunto a USING (id_assunto)
LEFT JOIN origem.dim_situacao s USING (id_situacao)
ORDER BY 1, 2 DESC, 3;

-- O catálogo da base de exemplo é público. Nas outras, um assunto só existe, e só tem nome,
-- se um processo visível o trouxer.
INSERT INTO assunto
SELECT codigo, COALESCE(MAX(nome), 'Assunto ' || codigo)
FROM origem.dim_assunto
WHERE (SELECT ficticia FROM origem.sobre_a_base) = 1 OR id_assunto IN (
  SELECT id_assunto FROM origem.ponte_processo_assunto CROSS JOIN visivel USING (id_processo)
)
GROUP BY codigo;

DROP TABLE visivel;
DROP TABLE repetido;
