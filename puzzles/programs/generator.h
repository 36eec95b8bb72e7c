// A user's generator, as a writer: its random draws are the choices.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/tool.h"
#include "search/choices/writer.h"

namespace snakecheck::programs {

class Generator : public search::Writer {
 public:
  explicit Generator(const GeneratorProgram& program);

  std::string name() const override { return name_; }
  std::optional<search::Input> write(const Steering& steering) const override;
  bool is_repeatable() const override;
  std::string kind() const override { return "generator"; }

  // Whether it draws from our stand-in, and from nothing else that varies.
  bool is_steerable() const;

 private:
  struct Traits {
    bool is_steerable;
    bool is_repeatable;
  };

  RunResult run(const Steering& steering, Mode mode,
                const std::function<bool(const RunResult&)>& is_fine) const;
  RunResult run_plain(const Steering& steering) const;
  Traits find_traits() const;

  [[noreturn]] void blame(const std::string& what, const Steering& steering,
                          const std::string& message) const;

  std::string name_;
  os::Arguments arguments_;
  Tool tool_;
  std::shared_future<Traits> traits_;
};

// The one input that a generator with no seed writes. It is built when that is first wanted.
std::function<std::string()> fixed_generator(const Source& source);

}  // namespace snakecheck::programs
