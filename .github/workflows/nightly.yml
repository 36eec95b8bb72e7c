name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: night
          key: campaign-${{ github.run_id }}
          restore-keys: campaign-
      - run: ./run fuzz --for 4h --dir night --shard ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: night

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - run: ./run merge shards/* --into night
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: night
          key: campaign-${{ github.run_id }}
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: campaign
          path: night

  machines:
    strategy:
      fail-fast: false
      matrix:
        # Ubuntu 22.04 has CMake 3.22.
        image: ["ubuntu:22.04", "ubuntu:24.04", "debian:13"]
    runs-on: ubuntu-latest
    container:
      image: ${{ matrix.image }}
      options: --privileged --init
    steps:
      - uses: actions/checkout@v6
      - run: ./run && ./run test

  conda:
    strategy:
      fail-fast: false
      matrix:
        compiler: [clang++, g++]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: SNAKECHECK_CONDA=1 CXX=${{ matrix.compiler }} ./run test

  toolchains:
    strategy:
      fail-fast: false
      matrix:
        toolchain: [dotnet, kotlin, gcc, jdk11, jdk17, jdk21, jdk25]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: ./run --version && scripts/need languages
      - run: scripts/try_toolchains ${{ matrix.toolchain }}

  evidence:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged --init
    strategy:
      fail-fast: false
      matrix:
        command:
          - ./run exhaust --size 14
          - scripts/need languages && ./run test -R solutions
          - scripts/measure_searches.py
          - scripts/lint --thorough
          - ./run --version && cmake/package_test fetched_whole "$PWD/build/release" clang++
          - scripts/coverage
          - scripts/mutate.py
          - cmake --preset sanitize && cmake --build --preset sanitize && ctest --preset sanitize
          - CXX=g++ cmake --preset release -DSNAKECHECK_WERROR=ON && ./run test
    steps:
      - uses: actions/checkout@v6
      - run: scripts/need build test
      - run: ${{ matrix.command }}
