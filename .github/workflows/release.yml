name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # A .deb depends on its own system's libraries, so each system builds one. The archive comes from
  # the oldest.
  build:
    strategy:
      matrix:
        include:
          - {image: "ubuntu:22.04", name: ubuntu22.04}
          - {image: "ubuntu:24.04", name: ubuntu24.04}
          - {image: "debian:12", name: debian12}
          - {image: "debian:13", name: debian13}
    runs-on: ubuntu-latest
    container: ${{ matrix.image }}
    env:
      SYSTEM: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - shell: bash
        run: |
          scripts/release dist
          for file in dist/*.deb; do mv "$file" "${file%.deb}_$SYSTEM.deb"; done
          [[ $SYSTEM == ubuntu22.04 ]] || rm dist/*.tar.gz
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist

  try:
    needs: build
    strategy:
      matrix:
        include:
          - {image: "ubuntu:22.04", name: ubuntu22.04}
          - {image: "ubuntu:24.04", name: ubuntu24.04}
          - {image: "debian:12", name: debian12}
          - {image: "debian:13", name: debian13}
    runs-on: ubuntu-latest
    container:
      image: ${{ matrix.image }}
      options: --init
    env:
      SYSTEM: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends python3 python3-pygments
      - name: The archive, without root
        run: |
          tar -xzf dist/*.tar.gz -C /opt
          setpriv --reuid nobody --regid nogroup --clear-groups scripts/try_release /opt/snakecheck-*/bin/snakecheck
      - name: The .deb
        run: |
          apt-get install -y -qq --no-install-recommends ./dist/*_"$SYSTEM".deb
          scripts/try_release snakecheck

  publish:
    needs: try
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
