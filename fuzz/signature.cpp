#include "fuzz/signature.h"

#include <re2/re2.h>

#include "fuzz/target/contract.h"

namespace snakecheck::fuzz {

std::string signature_of(const Judgement& judgement) {
  static const RE2 exception(R"(\b[A-Z]\w*(?:Error|Exception)\b)", RE2::Latin1);
  static const RE2 number(R"(( )-?(?:0x[0-9a-f]+|\d+)\b)", RE2::Latin1);
  const std::string verdict(name_of(judgement.verdict));
  std::string headline = judgement.detail.substr(0, judgement.detail.find_first_of(";\n"));
  switch (judgement.verdict) {
    case Verdict::wrong_answer:
      if (judgement.answer && judgement.expected) {
        headline = kind_of_wrong_answer(*judgement.answer, *judgement.expected);
      }
      break;
    case Verdict::undefined_behavior:
      RE2::GlobalReplace(&headline, number, "\\1N");
      break;
    case Verdict::crash:
      if (re2::StringPiece name; headline.starts_with("it") &&
                                 exception.Match(judgement.detail, 0, judgement.detail.size(),
                                                 RE2::UNANCHORED, &name, 1)) {
        headline = std::string(name);
      }
      break;
    case Verdict::bad_output:
      break;
    default:
      headline.clear();
  }
  return headline.empty() ? verdict : verdict + ": " + headline;
}

}  // namespace snakecheck::fuzz
