#include "puzzles/snake/player.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "os/embedded.h"
#include "os/messages.h"
#include "runner/escaping.h"

namespace snakecheck {

os::EmbeddedFiles embedded_player();

namespace snake {
namespace {

nlohmann::json words_of_player() {
  return nlohmann::json::object({{"play", tr("Play")},
                                 {"pause", tr("Pause")},
                                 {"copied", tr("Copied")},
                                 {"second", translated(to_translate("Second {0} of {1}: "))},
                                 {"alive", translated(to_translate("head at ({0}), length {1}"))}});
}

}  // namespace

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
      html_text(film), html_text(words_of_player().dump()), html_text(tr("The board")),
      html_text(tr("Step back")), html_text(tr("Play")), html_text(tr("Step forward")),
      html_text(tr("second")), html_text(tr("Speed")), html_text(tr("head")), html_text(tr("body")),
      html_text(tr("tail")), html_text(tr("apple")), html_text(tr("crash site")),
      html_text(tr("its own snake")), html_text(tr("follow the snake")),
      html_text(
          tr("Space plays. Arrows step, Page Up and Page Down jump, Home and End go to the ends.")),
      html_text(tr("Input (answer {})", answer)), html_text(tr("Copy")), html_text(input));
}

std::string player_script() {
  return std::string(os::embedded_text(embedded_player(), "replay.js"));
}

}  // namespace snake
}  // namespace snakecheck
