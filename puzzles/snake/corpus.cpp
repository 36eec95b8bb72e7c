#include "puzzles/snake/corpus.h"

#include <stdexcept>

#include "core/text.h"
#include "oracle/oracle.h"
#include "os/embedded.h"

namespace snakecheck {

os::EmbeddedFiles embedded_corpus();

std::vector<CorpusCase> corpus_cases() {
  std::vector<CorpusCase> cases;
  for (const os::EmbeddedFile& file : embedded_corpus()) {
    if (!file.name.ends_with(".in")) continue;
    const std::string stem(file.name.substr(0, file.name.size() - 3));
    try {
      cases.push_back({file.name, read_strict_case(file.text)});
    } catch (const ReadError& error) {
      throw std::runtime_error("corpus/" + stem + ".in: " + error.what());
    }
    const std::string answer = std::to_string(oracle::play(cases.back().game).end_time) + "\n";
    if (!stem.starts_with("seeds/") &&
        os::embedded_text(embedded_corpus(), stem + ".out") != answer) {
      throw std::runtime_error("corpus/" + stem + ".out is not the oracle's answer");
    }
  }
  return cases;
}

std::vector<Case> corpus_games() {
  std::vector<Case> games;
  for (CorpusCase& entry : corpus_cases()) games.push_back(std::move(entry.game));
  return games;
}

}  // namespace snakecheck
