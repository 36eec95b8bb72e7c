#include "fuzz/target/runtime.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <map>

namespace snakecheck::fuzz {
namespace {

// A shallow bug fails thousands of inputs a second, and a few of each kind are enough.
constexpr int kSavedOfEachKind = 2;

std::map<std::string, int>& reported() {
  static std::map<std::string, int> counts;
  return counts;
}

bool save(const std::string& path, std::string_view bytes) {
  const std::string temporary = path + ".draft";
  std::FILE* file = std::fopen(temporary.c_str(), "wb");
  if (file == nullptr) return false;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written && std::rename(temporary.c_str(), path.c_str()) == 0;
}

std::string standard_input() {
  std::string bytes;
  for (int c = std::getchar(); c != EOF; c = std::getchar()) bytes += static_cast<char>(c);
  return bytes;
}

}  // namespace

Tally& tally() {
  static Tally* const instance = [] {
    static Tally own;
    if (setting(kInboxVariable).empty()) return &own;
    void* shared =
        mmap(nullptr, sizeof(Tally), PROT_READ | PROT_WRITE, MAP_SHARED, kTallyDescriptor, 0);
    return shared == MAP_FAILED ? &own : static_cast<Tally*>(shared);
  }();
  return *instance;
}

std::string_view setting(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

bool has_reported(const std::string& kind) { return reported()[kind] == kSavedOfEachKind; }

void report_mismatch(std::string_view bytes, const std::string& kind, const std::string& details) {
  static const std::string inbox(setting(kInboxVariable));
  if (!inbox.empty()) {
    if (has_reported(kind)) return;
    ++reported()[kind];
    const std::string name = std::to_string(std::hash<std::string_view>()(bytes));
    if (save(inbox + "mismatch-" + name, bytes)) return;
  }
  std::fprintf(stderr, "%s%s\n%s\n", kMismatchMark.data(), kind.c_str(), details.c_str());
  std::abort();
}

}  // namespace snakecheck::fuzz

// The names below are libFuzzer's and the sanitizers'.
extern "C" {

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  using namespace snakecheck::fuzz;
  if (setting(kOnceVariable).empty()) return 0;
  test_input(standard_input());
  std::puts(kDoneMark.data());
  std::exit(0);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace snakecheck::fuzz;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (tally().has_fatal_inputs && tally().fatal_inputs.contains(bytes)) return 0;
  ++tally().executions;
  test_input(bytes);
  return 0;
}

// A small quarantine stays in the processor's cache. Recording the stack of each allocation
// is left to the run that confirms a finding.
const char* __asan_default_options() {
  return "quarantine_size_mb=1:thread_local_quarantine_size_kb=32:malloc_context_size=0:"
         "max_allocation_size_mb=1024";
}

const char* __ubsan_default_options() { return "halt_on_error=1:print_stacktrace=1"; }
}
