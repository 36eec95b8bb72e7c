#include "fuzz/handover.h"

#include "os/packing.h"

namespace snakecheck::packing {

void fields(auto& each, Source& source) {
  each(source.path, source.text, source.options.tool, source.options.testlib);
}

void fields(auto& each, ProgramOptions& options) {
  each(options.seconds, options.memory_bytes, options.output_bytes, options.tool,
       options.neighbourhood.own, options.neighbourhood.withheld);
}

void fields(auto& each, problem::Checker& checker) {
  each(checker.source, checker.convention, checker.flags);
}

void fields(auto& each, problem::FixedTest& test) { each(test.input, test.answer); }

void fields(auto& each, problem::Definition& one) {
  each(one.name, one.identity, one.oracle, one.generators, one.fixed_generators, one.checker,
       one.validators, one.tests, one.leniency.absolute, one.leniency.relative,
       one.leniency.ignores_case, one.limits.seconds, one.limits.mebibytes,
       one.limits.has_allowances, one.oracle_seconds, one.validates_every_case);
}

void fields(auto& each, fuzz::Handover& handover) {
  each(handover.source, handover.command, handover.options, handover.problem, handover.is_spoiled,
       handover.sandbox);
}

}  // namespace snakecheck::packing

namespace snakecheck::fuzz {

std::string write_handover(const Handover& handover) { return packing::pack(handover); }
Handover read_handover(const std::string& bytes) { return packing::unpack<Handover>(bytes); }

}  // namespace snakecheck::fuzz
