snakecheck_library(os
  SOURCES bubblewrap.cpp cache.cpp child.cpp descriptor.cpp execution.cpp files.cpp installation.cpp interrupt.cpp
          janitor.cpp landlock.cpp launch.cpp messages.cpp own_files.cpp sandbox.cpp server.cpp
          shell_words.cpp system_call_filter.cpp system_calls.cpp usage.cpp walk.cpp
  PUBLIC cereal::cereal Threads::Threads
  PRIVATE OpenSSL::Crypto snakecheck::seccomp)
snakecheck_speed_up(os)

snakecheck_test(os SOURCES os_test.cpp LINK snakecheck::os)
