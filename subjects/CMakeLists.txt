snakecheck_embed(servers servers/fork_server.c servers/fork_server.py servers/LoaderServer.java
                 servers/context_server.js)
snakecheck_library(subjects
  SOURCES baselines.cpp build.cpp contender.cpp engines.cpp faults.cpp faults_of_bitsets.cpp
          faults_of_rules.cpp faults_of_scale.cpp java.cpp languages.cpp native.cpp program.cpp
          response.cpp source.cpp textbook.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_servers.cpp"
  PUBLIC snakecheck::generators snakecheck::os
  PRIVATE fmt::fmt snakecheck::re2)

snakecheck_test(subjects SOURCES program_test.cpp LINK snakecheck::subjects)

if(SNAKECHECK_TESTS)
  add_executable(simulator_bench simulator_bench.cpp)
  target_link_libraries(simulator_bench PRIVATE snakecheck::subjects benchmark::benchmark fmt::fmt)
  snakecheck_own(simulator_bench)
endif()
