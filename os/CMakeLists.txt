snakecheck_library(os
  SOURCES cache.cpp child.cpp descriptor.cpp execution.cpp files.cpp interrupt.cpp janitor.cpp messages.cpp
          opened_files.cpp own_files.cpp server.cpp server_pool.cpp shell_words.cpp socket_filter.cpp usage.cpp walk.cpp
  PUBLIC Threads::Threads
  PRIVATE OpenSSL::Crypto)
snakecheck_speed_up(os)

snakecheck_test(os SOURCES os_test.cpp LINK snakecheck::os)
