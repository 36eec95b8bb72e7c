// The one comparison of a subject with the oracle.
#pragma once

#include <span>

#include "core/case.h"
#include "oracle/subject.h"
#include "oracle/verdict.h"

namespace snakecheck {

// Which of an engine's states are compared.
enum class StateSampling {
  sampled,       // The last living second, and seconds ever nearer the start.
  every_second,  // Costs a whole game for each second.
};

struct Comparison {
  Judgement judgement;
  Outcome expected;  // The oracle's.
};

// Compares the answer and, for an engine, the whole outcome and the states along the way.
// `twins` are further builds of an engine, held against the same run of the oracle.
Comparison compare(const Subject& subject, const Case& game,
                   StateSampling sampling = StateSampling::sampled,
                   std::span<const Subject> twins = {});

// What a response comes to, given the right outcome. Only the answer counts.
Judgement judge_answer(const Response& response, const Outcome& expected);

}  // namespace snakecheck
