name: Testes

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  testes:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
        working-directory: Área de Trabalho
    steps:
      - uses: actions/checkout@v5
        with:
          path: Área de Trabalho
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Estilo, tipos e testes
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: bash .ci/run
      - name: Testes
        if: runner.os != 'Linux' || matrix.python != '3.11'
        run: python iniciar.py testar --durations=15
      - name: Diagnóstico
        if: failure()
        run: python iniciar.py diagnostico --rede

  # Sem requirements.txt: valem as versões mais novas que pyproject.toml aceita.
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          path: fonte
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Instala o wheel e apaga o repositório
        env:
          PROGRAMAS: ${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}
        run: |
          python -m pip wheel --no-deps --wheel-dir dist ./fonte
          rm -rf fonte
          python -m venv "Usuário de Ação"
          "Usuário de Ação/$PROGRAMAS/python" -m pip install dist/*.whl
      - name: O agente responde
        env:
          PROGRAMAS: ${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}
          CURSO_CACHE: Usuário de Ação/cache
          CURSO_PASTA: Usuário de Ação/estudo
          PERGUNTA: >-
            Traga os 3 processos mais recentes sobre violência doméstica.
            Use somente os dados devolvidos pelas Tools.
        run: |
          "Usuário de Ação/$PROGRAMAS/curso" perguntar --json "$PERGUNTA" | tee resposta.json
          grep -q -F 0000184-40.2026.8.19.0001 resposta.json
          "Usuário de Ação/$PROGRAMAS/curso" diagnostico
