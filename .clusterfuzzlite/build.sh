#!/usr/bin/env bash
# Builds both fuzz targets into $OUT with $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE. They need only the
# standard library, so neither CMake nor any package is used.
set -euo pipefail
[[ -f core/simulator.cpp ]] || cd "$(dirname "$0")/.."

read -ra compiler <<<"${CXX:?} ${CXXFLAGS-}"
read -ra engine <<<"${LIB_FUZZING_ENGINE:?}"
mkdir -p "${OUT:?}"
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT

# compile GROUP FLAG SOURCE...
compile() {
  mkdir -p "$objects/$1"
  printf '%s\n' "${@:3}" | grep -v '_test\.cpp$' | sed "s|^|$PWD/|" |
    (root=$PWD && cd "$objects/$1" &&
      xargs -d '\n' -P "$(nproc)" -n 1 "${compiler[@]}" -std=c++20 "-I$root" "$2" -c)
}

# Only core/ gives coverage: the oracle's and the mutator's would be noise.
silent=-fno-sanitize=fuzzer,fuzzer-no-link
compile core -g {common,core}/*.cpp
compile runtime "$silent" fuzz/target/runtime.cpp
compile reader "$silent" fuzz/target/reader_target.cpp
compile differential "$silent" oracle/*.cpp fuzz/target/{differential_target,feedback,mutator}.cpp \
  generators/{compose,feeding,habits,landmarks,manoeuvres,mutate,pilot,profiles,repair,route,traits,walk}.cpp \
  puzzles/snake/{default_subject,engines}.cpp puzzles/snake/faults/*.cpp

for target in differential reader; do
  "${compiler[@]}" "$objects"/{core,runtime,"$target"}/*.o "${engine[@]}" -o "$OUT/${target}_fuzzer"
  printf '[libfuzzer]\nmax_len = 4096\n' >"$OUT/${target}_fuzzer.options"
  python3 -m zipfile -c "$OUT/${target}_fuzzer_seed_corpus.zip" corpus/*/*.in
done
