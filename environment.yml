# What ./run installs where it cannot use apt: on another Linux, or without root.
name: snakecheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - benchmark
  - clangxx
  - cmake
  - compiler-rt
  - diffutils
  - fmt
  - gdb
  - gettext-tools
  - gmock
  - gtest
  - gxx
  - icu
  - libboost-devel
  - libseccomp
  - llvm-tools
  - ninja
  - nlohmann_json
  - cereal
  - yaml-cpp
  - nodejs
  - openjdk =21  # Later ones lack the copy of ASM that the Java server needs.
  - openssl
  - patch
  - pugixml
  - pygments
  - python
  - rapidcheck
  - re2
  - sysroot_linux-64 >=2.34
