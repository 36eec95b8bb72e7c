name: push

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests of bubblewrap need namespaces, and the leak checker ptrace.
      options: --privileged --init
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run props --cases 100000 --junit props.xml
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: junit
          path: props.xml
      - run: .ci/run
