// Glue between libFuzzer's bytes and generators/mutate.h. Corpus files stay plain input files.
#include <cstdint>
#include <cstring>

#include "core/text.h"
#include "fuzz/target/runtime.h"
#include "generators/mutate.h"
#include "generators/profiles.h"

namespace snakecheck::fuzz {

namespace {

bool mutates_bytes() {
  static const bool bytes = setting(kGuidanceVariable) == "bytes";
  return bytes;
}

Case parent_in(const std::uint8_t* data, std::size_t size, Random& random) {
  std::optional<Case> game = try_read_case({reinterpret_cast<const char*>(data), size});
  return game ? std::move(*game) : swarm().draw(random);
}

// The size, or 0, which libFuzzer drops, if the case does not fit.
std::size_t put(const Case& game, std::uint8_t* out, std::size_t room) {
  const std::string text = write_case(game);
  if (text.size() > room) return 0;
  std::memcpy(out, text.data(), text.size());
  return text.size();
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
  if (mutates_bytes()) return LLVMFuzzerMutate(data, size, room);
  Random random(seed);
  return put(mutate(parent_in(data, size, random), random), data, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                      const std::uint8_t* second, std::size_t second_size,
                                      std::uint8_t* out, std::size_t room, unsigned seed) {
  // libFuzzer offers crossover half of all turns, which is more than it earns.
  Random random(seed);
  if (mutates_bytes() || random.chance(80)) return 0;
  const Case mother = parent_in(first, first_size, random);
  const Case father = parent_in(second, second_size, random);
  return put(cross_over(mother, father, random), out, room);
}
}

}  // namespace snakecheck::fuzz
