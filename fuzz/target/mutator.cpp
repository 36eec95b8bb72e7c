#include "fuzz/target/mutator.h"

#include <cstdint>
#include <cstring>
#include <map>
#include <utility>

#include "core/text.h"
#include "fuzz/target/runtime.h"
#include "generators/mutate.h"
#include "generators/profiles.h"

namespace snakecheck::fuzz {

namespace {

// libFuzzer runs what the mutator has written, and then mostly hands it back to be mutated again.
std::string last_text;
std::optional<Case> last_case;

bool mutates_bytes() {
  static const bool bytes = setting(kGuidanceVariable) == "bytes";
  return bytes;
}

// Any parent but the last mutant is in the corpus, and comes round again and again.
Case parent_in(const std::uint8_t* data, std::size_t size, Random& random) {
  static std::map<std::string, std::optional<Case>, std::less<>> corpus;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const auto or_fresh = [&](const std::optional<Case>& game) {
    return game ? *game : swarm().draw(random);
  };
  if (bytes == last_text) return or_fresh(last_case);
  auto known = corpus.find(bytes);
  if (known == corpus.end()) known = corpus.emplace(bytes, try_read_case(bytes)).first;
  return or_fresh(known->second);
}

// The size, or 0, which libFuzzer drops, if the case does not fit.
std::size_t put(Case game, std::uint8_t* out, std::size_t room) {
  last_text = write_case(game);
  last_case = std::move(game);
  if (last_text.size() > room) return 0;
  std::memcpy(out, last_text.data(), last_text.size());
  return last_text.size();
}

}  // namespace

const Case* case_in(std::string_view bytes) {
  if (bytes != last_text) {
    last_text = bytes;
    last_case = try_read_case(bytes);
  }
  return last_case ? &*last_case : nullptr;
}

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
  if (mutates_bytes()) return LLVMFuzzerMutate(data, size, room);
  Random random(seed);
  if (std::optional<Case> game = suggest_case(random)) return put(std::move(*game), data, room);
  return put(mutate(parent_in(data, size, random), random), data, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                      const std::uint8_t* second, std::size_t second_size,
                                      std::uint8_t* out, std::size_t room, unsigned seed) {
  // libFuzzer offers crossover half of all turns, which is more than it earns.
  Random random(seed);
  if (mutates_bytes() || random.chance(95)) return 0;
  const Case mother = parent_in(first, first_size, random);
  const Case father = parent_in(second, second_size, random);
  return put(cross_over(mother, father, random), out, room);
}
}

}  // namespace snakecheck::fuzz
