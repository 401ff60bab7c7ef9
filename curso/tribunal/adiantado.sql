-- As regras são as de copia.sql, aplicadas a todos os níveis de uma vez.

CREATE TEMP TABLE repetido (id_processo INTEGER PRIMARY KEY, id_principal INTEGER, nivel INTEGER);
INSERT INTO repetido
SELECT id_processo, FIRST_VALUE(id_processo) OVER numero, MAX(id_nivel_sigilo) OVER numero
FROM fato_processo
WHERE numero_processo IN (
  SELECT numero_processo FROM fato_processo GROUP BY numero_processo HAVING COUNT(*) > 1
)
WINDOW numero AS (
  PARTITION BY numero_processo ORDER BY data_distribuicao DESC, grau DESC, tribunal
  ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
);

CREATE TABLE adiantado_processo AS
SELECT COALESCE(r.nivel, f.id_nivel_sigilo) AS nivel, f.numero_processo, f.data_distribuicao,
       s.nome AS situacao, COALESCE(o.nome, 'Órgão ' || o.codigo) AS orgao_julgador,
       COALESCE(c.nome, 'Classe ' || c.codigo) AS classe
FROM fato_processo f
LEFT JOIN repetido r USING (id_processo)
LEFT JOIN dim_situacao s USING (id_situacao)
LEFT JOIN dim_orgao_julgador o USING (id_orgao_julgador)
LEFT JOIN dim_classe c USING (id_classe)
WHERE r.id_processo IS NULL OR r.id_principal = f.id_processo
ORDER BY f.numero_processo;

CREATE TABLE adiantado_processo_assunto AS
SELECT COALESCE(r.nivel, f.id_nivel_sigilo) AS nivel, a.codigo AS codigo_assunto,
       COALESCE(f.data_distribuicao, '') AS data_distribuicao, f.numero_processo,
       s.nome AS situacao, a.id_assunto
FROM ponte_processo_assunto p
LEFT JOIN repetido r USING (id_processo)
CROSS JOIN fato_processo f ON f.id_processo = COALESCE(r.id_principal, p.id_processo)
CROSS JOIN dim_assunto a USING (id_assunto)
LEFT JOIN dim_situacao s USING (id_situacao)
ORDER BY 2, 3 DESC, 4;

-- Cada grafia de um assunto aparece uma vez para cada nível em que algum processo a traz.
CREATE TABLE adiantado_assunto AS
SELECT nivel, codigo, nome
FROM (SELECT DISTINCT id_assunto, nivel FROM adiantado_processo_assunto)
CROSS JOIN dim_assunto USING (id_assunto);

CREATE TABLE adiantado_contagem AS
SELECT nivel, SUBSTR(data_distribuicao, 1, 5) AS data_distribuicao, situacao, COUNT(*) AS total
FROM adiantado_processo GROUP BY 1, 2, 3;

CREATE TABLE adiantado_em_dia AS SELECT 1 AS sim;

DROP TABLE repetido;
