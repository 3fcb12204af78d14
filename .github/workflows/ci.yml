# This workflow has never run: only actionlint has checked it. The checks that gate a change are in .ci/run.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  unix:
    name: PHP ${{ matrix.php }} ${{ matrix.ts }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        php: ['8.2', '8.3', '8.4', '8.5']
        ts: [nts, zts]
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
        env:
          phpts: ${{ matrix.ts }}
      - name: Build
        run: |
          phpize
          ./configure
          make -j"$(getconf _NPROCESSORS_ONLN)"
      - name: Test
        run: make test TESTS="-q --show-diff -j$(getconf _NPROCESSORS_ONLN) tests"
      - name: Install, and profile an example
        run: |
          sudo make install
          "$(php-config --prefix)/bin/php-profiler" run --html examples/word-ladder.php

  windows:
    name: PHP ${{ matrix.php }} ${{ matrix.ts }} on Windows
    runs-on: windows-2022
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        php: ['8.2', '8.3', '8.4', '8.5']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - uses: php/php-windows-builder/extension@v1
        with:
          php-version: ${{ matrix.php }}
          arch: x64
          ts: ${{ matrix.ts }}
          args: --enable-profiler
          libs: zlib
          # The tests start PHP through /bin/sh, so this job only builds.
          run-tests: 'false'
