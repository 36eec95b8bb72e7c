#include "fuzz/worker.h"

#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include <fmt/format.h>

#include "os/usage.h"

namespace snakecheck::fuzz {

Worker::Worker(const Programs& programs, const Folder& folder, const Target& target,
               const std::string& guidance, std::uint32_t seed,
               const std::vector<std::string>& fatal_inputs)
    : target_(target) {
  os::make_folder(folder.corpus(target));
  os::make_folder(folder.inbox());
  const os::MemoryFile tally;
  tally_ = os::map_shared(tally.get(), sizeof(Tally));
  Tally& shared = *static_cast<Tally*>(tally_.get());
  shared.has_fatal_inputs = !fatal_inputs.empty();
  for (const std::string& input : fatal_inputs) shared.fatal_inputs.add(input);

  os::Command command = fuzzing_command(programs, target, guidance, folder.inbox_prefix(target),
                                        {fmt::format("-seed={}", seed | 1), folder.corpus(target)});
  command.access.writable.push_back(folder.corpus(target));
  const os::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC), "cannot open /dev/null");
  child_.emplace(command,
                 os::Child::Streams{nothing.get(), nothing.get(), log_.get(), tally.get()});
}

std::int64_t Worker::resident_bytes() const { return os::usage_of(child_->pid()).resident_bytes; }

std::int64_t Worker::features() {
  const std::string text = log();
  if (log_.size() > os::kMebibyte) log_.reset();
  const std::size_t last = text.rfind(" ft: ");
  return last == std::string::npos ? 0 : std::strtoll(&text[last + 5], nullptr, 10);
}

void Worker::ask_to_stop() {
  child_->signal(SIGUSR1);
  asked_ = {};
}

bool Worker::finish() {
  child_->has_exited(std::max(0, 300 - static_cast<int>(1000 * asked_.seconds())));
  child_->finish();
  constexpr std::string_view kWritten = "Test unit written to ";
  const std::string text = log();
  const std::size_t mark = text.rfind(kWritten);
  if (mark == std::string::npos) return false;
  const std::size_t start = mark + kWritten.size();
  const std::string artifact = text.substr(start, text.find('\n', start) - start);
  if (const std::optional<std::string> input = os::try_read_file(artifact)) {
    fatal_input_ = *input;
    os::write_file(artifact + ".log", text);
  }
  return true;
}

}  // namespace snakecheck::fuzz
