#include "report/pages/pages.h"

#include <fmt/format.h>

#include "os/embedded.h"
#include "os/messages.h"
#include "os/own_files.h"

namespace snakecheck {

os::EmbeddedFiles embedded_pages();

std::string page(std::string_view title, const std::string& body, const search::Puzzle& puzzle) {
  return os::sealed(fmt::format(
      "<!DOCTYPE html>\n<!-- {5} -->\n<html lang=\"{4}\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title>\n<style>\n{1}</style>\n<main>\n<h1>{0}</h1>\n{2}</main>\n"
      "<script>\n{3}</script>\n</html>\n",
      html_text(title), os::embedded_text(embedded_pages(), "pages/style.css"), body,
      puzzle.explainer ? puzzle.explainer->player_script() : "", tr("en"), os::kBlankSeal));
}

}  // namespace snakecheck
