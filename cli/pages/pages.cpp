#include "cli/pages/pages.h"

#include <fmt/format.h>

#include "cli/json.h"
#include "cli/pages/player.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "os/embedded.h"
#include "os/messages.h"
#include "os/own_files.h"
#include "snake/picture.h"

namespace snakecheck {

os::EmbeddedFiles embedded_pages();

namespace cli {
namespace {

Json words_of_player() {
  return Json::object({{"play", tr("Play")},
                       {"pause", tr("Pause")},
                       {"copied", tr("Copied")},
                       {"second", translated(to_translate("Second {0} of {1}: "))},
                       {"alive", translated(to_translate("head at ({0}), length {1}"))}});
}

}  // namespace

std::string html_text(std::string_view text) {
  std::string html;
  for (const char c : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    html += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return html;
}

std::string page(std::string_view title, const std::string& body) {
  return os::sealed(fmt::format(
      "<!DOCTYPE html>\n<!-- {5} -->\n<html lang=\"{4}\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title>\n<style>\n{1}</style>\n<main>\n<h1>{0}</h1>\n{2}</main>\n"
      "<script>\n{3}</script>\n</html>\n",
      html_text(title), os::embedded_text(embedded_pages(), "pages/style.css"), body,
      os::embedded_text(embedded_pages(), "pages/replay.js"), tr("en"), os::kBlankSeal));
}

std::string player_html(const std::string& film, const std::string& input,
                        const std::string& answer) {
  return fmt::format(
      R"(<div class="replay" data-film="{}" data-words="{}">
<div class="stage">
<canvas role="img" aria-label="{}"></canvas>
<div class="controls">
<button class="back" aria-label="{}">&larr;</button>
<button class="play">{}</button>
<button class="forward" aria-label="{}">&rarr;</button>
<input class="slider" type="range" min="0" aria-label="{}">
<select class="speed" aria-label="{}"><option>4</option><option>20</option><option>100</option><option>500</option></select>/s
</div>
<p class="status"></p>
<p class="legend"><span class="head"></span>{} <span class="body"></span>{} <span class="tail"></span>{} <span class="apple"></span>{} <span class="crash"></span>{}
<label><span class="own"></span>{}</label>
<label><input class="follow" type="checkbox" checked>{}</label></p>
<p class="hint">{}</p>
</div>
<div class="input"><h3>{} <button class="copy">{}</button></h3><pre>{}</pre></div>
</div>
)",
      html_text(film), html_text(words_of_player().text()), html_text(tr("The board")),
      html_text(tr("Step back")), html_text(tr("Play")), html_text(tr("Step forward")),
      html_text(tr("second")), html_text(tr("Speed")), html_text(tr("head")), html_text(tr("body")),
      html_text(tr("tail")), html_text(tr("apple")), html_text(tr("crash site")),
      html_text(tr("its own snake")), html_text(tr("follow the snake")),
      html_text(
          tr("Space plays. Arrows step, Page Up and Page Down jump, Home and End go to the ends.")),
      html_text(tr("Input (answer {})", answer)), html_text(tr("Copy")), html_text(input));
}

std::string replay_widget(const Case& game, int second) {
  return player_html(snake::film_of(game, second), write_case(game),
                     std::to_string(oracle::play(game).end_time));
}

std::string replay_page(const Case& game, std::string_view title, int second) {
  return page(title, replay_widget(game, second));
}

}  // namespace cli
}  // namespace snakecheck
