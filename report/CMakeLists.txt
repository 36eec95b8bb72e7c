snakecheck_embed(pages pages/style.css)
file(GLOB sources CONFIGURE_DEPENDS *.cpp pages/*.cpp)
snakecheck_library(report
  SOURCES ${sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded_pages.cpp"
  PUBLIC snakecheck::classroom snakecheck::fuzz nlohmann_json::nlohmann_json
  PRIVATE pugixml::pugixml ICU::uc)
snakecheck_speed_up(report COLD)
