#include "search/trial.h"

#include "subjects/excerpt.h"

namespace snakecheck::search {

Trial judge_trouble(const Input& input, const RunResult& run) {
  if (run.trouble == Verdict::pass) return {};
  return {.verdict = run.trouble,
          .input = input,
          .actual = abridged(run.output),
          .cause = run.cause,
          .detail = run.detail,
          .origin = run.origin};
}

}  // namespace snakecheck::search
