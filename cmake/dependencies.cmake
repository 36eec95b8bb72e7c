# Finds what the harness needs beyond core, oracle and generators, for the build and for
# find_package(snakecheck). Sets SNAKECHECK_MISSING to the Debian packages that are not there.
function(snakecheck_find_dependencies)
  set(missing "")
  macro(snakecheck_need package target)
    find_package(${ARGN} QUIET)
    if(NOT TARGET ${target})
      string(APPEND missing " ${package}")
    endif()
  endmacro()
  snakecheck_need(libc6-dev Threads::Threads Threads)
  snakecheck_need(libboost-program-options-dev Boost::program_options
                  Boost CONFIG COMPONENTS program_options)
  snakecheck_need(libboost-locale-dev Boost::locale Boost CONFIG COMPONENTS locale)
  snakecheck_need(libcereal-dev cereal::cereal cereal)
  snakecheck_need(libfmt-dev fmt::fmt fmt)
  snakecheck_need(libicu-dev ICU::i18n ICU COMPONENTS uc i18n)
  snakecheck_need(nlohmann-json3-dev nlohmann_json::nlohmann_json nlohmann_json)
  snakecheck_need(libpugixml-dev pugixml::pugixml pugixml)
  snakecheck_need(librapidcheck-dev rapidcheck rapidcheck)
  snakecheck_need(libssl-dev OpenSSL::Crypto OpenSSL)

  # Its target got a namespace in version 0.8.
  find_package(yaml-cpp CONFIG QUIET)
  if(NOT yaml-cpp_FOUND)
    string(APPEND missing " libyaml-cpp-dev")
  elseif(NOT TARGET snakecheck::yaml)
    add_library(snakecheck::yaml INTERFACE IMPORTED GLOBAL)
    target_link_libraries(snakecheck::yaml INTERFACE
                          $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
  endif()

  # For a library with no CMake package. The rest of the arguments are for find_path.
  macro(snakecheck_need_library package name variable)
    find_library(${variable}_LIBRARY ${name})
    find_path(${variable}_INCLUDES ${ARGN})
    if(NOT ${variable}_LIBRARY OR NOT ${variable}_INCLUDES)
      string(APPEND missing " ${package}")
    elseif(NOT TARGET snakecheck::${name})
      add_library(snakecheck::${name} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(snakecheck::${name} PROPERTIES
                            IMPORTED_LOCATION "${${variable}_LIBRARY}"
                            INTERFACE_INCLUDE_DIRECTORIES "${${variable}_INCLUDES}")
    endif()
  endmacro()
  snakecheck_need_library(libseccomp-dev seccomp SNAKECHECK_SECCOMP seccomp.h PATH_SUFFIXES libseccomp)

  # Debian 12's RE2 has no CMake package. Newer ones need theirs, which brings Abseil.
  find_package(re2 CONFIG QUIET)
  if(TARGET re2::re2 AND NOT TARGET snakecheck::re2)
    add_library(snakecheck::re2 INTERFACE IMPORTED GLOBAL)
    target_link_libraries(snakecheck::re2 INTERFACE re2::re2)
  endif()
  snakecheck_need_library(libre2-dev re2 SNAKECHECK_RE2 re2/re2.h)
  string(STRIP "${missing}" missing)
  set(SNAKECHECK_MISSING "${missing}" CACHE INTERNAL "")
endfunction()
