# `cmake --install`, and the Debian package. Every path is found relative to the prefix.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/snakecheck")

install(TARGETS snakecheck)
if(TARGET snakecheck-fuzz)
  install(TARGETS snakecheck-fuzz snakecheck-fuzz-reader snakecheck-fuzz-solution
          DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/snakecheck")
endif()
install(PROGRAMS scripts/spread TYPE BIN RENAME snakecheck-spread)

install(TARGETS snakecheck_common snakecheck_core snakecheck_oracle snakecheck_generators EXPORT snakecheck_basics)
set(harness os corpus runner search explain programs engines snake properties fuzz differential_target
            solution_target target_puzzles evidence arbitrary classroom report cli commands props)
list(TRANSFORM harness PREPEND snakecheck_)
install(TARGETS ${harness} EXPORT snakecheck_harness)
foreach(export IN ITEMS snakecheck_basics snakecheck_harness)
  install(EXPORT ${export} NAMESPACE snakecheck:: DESTINATION "${package_dir}")
endforeach()
file(STRINGS cmake/public_headers.txt headers REGEX "^[^#]")
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/snakecheck/${folder}")
endforeach()

write_basic_package_version_file(snakecheckConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/snakecheckConfigVersion.cmake" cmake/snakecheckConfig.cmake
              cmake/dependencies.cmake cmake/add_simulator.cmake cmake/coverage_ignores.txt
              cmake/simulator.cpp.in cmake/main.cpp.in puzzles/snake/faults/canary.cpp
        DESTINATION "${package_dir}")

install(FILES "${PROJECT_BINARY_DIR}/cli/snakecheck.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/cli/snakecheck.bash" RENAME snakecheck
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The snakecheck maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds the smallest input that a solution gets wrong, by properties, fuzzing and enumeration.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# `check` names a missing toolchain, and snakecheck_add_simulator a missing library.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
       g++ python3 default-jdk-headless nodejs rustc python3-pygments libasm-java gdb bubblewrap llvm cmake clang libclang-rt-dev
       libboost-locale-dev libboost-program-options-dev libfmt-dev libicu-dev libpugixml-dev librapidcheck-dev libre2-dev
       libcereal-dev libseccomp-dev libssl-dev libyaml-cpp-dev nlohmann-json3-dev)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, openssh-client, parallel, rsync")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
