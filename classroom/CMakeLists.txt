snakecheck_library(classroom SOURCES helper_files.cpp majority.cpp rejections.cpp solution_files.cpp PUBLIC snakecheck::search)
snakecheck_speed_up(classroom COLD)
