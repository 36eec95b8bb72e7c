// The properties, named as claims. To add one, write it in properties.cpp and list it there.
#pragma once

#include <span>
#include <string_view>

#include "core/case.h"
#include "oracle/subject.h"
#include "oracle/verdict.h"

namespace snakecheck {

// What a property speaks of.
enum class Topic {
  answers,  // Any subject.
  states,   // An engine, which shows its states.
  harness,  // Our own code. Skipped when the subject is something else.
};

struct Property {
  std::string_view name;
  Topic topic;
  int cost;  // It gets one case for this many of a cheap property.
  // A pure function of the case, so that a failure can be shrunk and replayed. Null for the one
  // property that is not about cases, the model test of the grids.
  Judgement (*claim)(const Subject&, const Case&);
};

// The claim of the first property.
Judgement answers_as_the_oracle(const Subject& subject, const Case& game);

std::span<const Property> properties();

}  // namespace snakecheck
