add_executable(rule_worth EXCLUDE_FROM_ALL rule_worth.cpp)
target_link_libraries(rule_worth PRIVATE snakecheck::explain)
snakecheck_own(rule_worth)
