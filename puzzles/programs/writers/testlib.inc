// The names by which a validator calls testlib, for one that runs backwards. sites.inc does the work.
#include <cctype>
#include <climits>
#include <cstdarg>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#define SNAKECHECK_SITE const std::string& name = "", int line = __builtin_LINE()

class pattern {
 public:
  pattern(const std::string& text) : text_(text) {}
  pattern(const char* text) : text_(text) {}

  bool matches(const std::string& word) const { return compiled().matches(word); }
  std::string src() const { return text_; }

  // A space counts only after a backslash.
  const snakecheck::Pattern& compiled() const {
    // Never destroyed, since the sites look at their patterns when the program ends.
    static auto& known = *new std::map<std::string, snakecheck::Pattern>;
    auto found = known.find(text_);
    if (found != known.end()) return found->second;
    std::string dense;
    for (std::size_t i = 0; i < text_.size(); ++i) {
      if (text_[i] != ' ' || (i > 0 && text_[i - 1] == '\\')) dense += text_[i];
    }
    return known.emplace(text_, snakecheck::Pattern(dense)).first->second;
  }

 private:
  std::string text_;
};

struct InStream {
  bool strict = true;

  long long readLong(long long low, long long high, SNAKECHECK_SITE) {
    return snakecheck::sites.number(line, name, low, high);
  }
  int readInt(int low, int high, SNAKECHECK_SITE) { return readLong(low, high, name, line); }
  unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, SNAKECHECK_SITE) {
    return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name, line);
  }
  int readInt(int line = __builtin_LINE()) { return readLong(INT_MIN, INT_MAX, "", line); }
  long long readLong(int line = __builtin_LINE()) { return readLong(-LLONG_MAX, LLONG_MAX, "", line); }

  double readStrictDouble(double low, double high, int least_digits, int most_digits, SNAKECHECK_SITE) {
    return snakecheck::sites.real(line, name, low, high, std::clamp(2, least_digits, most_digits));
  }
  double readDouble(double low, double high, SNAKECHECK_SITE) { return readStrictDouble(low, high, 2, 2, name, line); }
  double readDouble(int line = __builtin_LINE()) { return readDouble(-1e6, 1e6, "", line); }

  std::string readToken(const pattern& wanted = "[^]+", SNAKECHECK_SITE) {
    return snakecheck::sites.word(line, name, wanted.compiled(), false);
  }
  std::string readWord(const pattern& wanted = "[^]+", SNAKECHECK_SITE) { return readToken(wanted, name, line); }
  std::string readLine(const pattern& wanted = "[^]*", SNAKECHECK_SITE) {
    return snakecheck::sites.word(line, name, wanted.compiled(), true);
  }
  std::string readString(const pattern& wanted = "[^]*", SNAKECHECK_SITE) { return readLine(wanted, name, line); }

  template <class Read>
  auto read_list(int count, Read read) {
    std::vector<decltype(read())> items;
    for (int i = 0; i < count; ++i) {
      if (i > 0) readSpace();
      items.push_back(read());
    }
    return items;
  }

  std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, const std::string& name = "",
                            int = 1, int line = __builtin_LINE()) {
    return read_list(count, [&] { return readInt(low, high, name, line); });
  }
  std::vector<long long> readLongs(int count, long long low = -LLONG_MAX, long long high = LLONG_MAX,
                                   const std::string& name = "", int = 1, int line = __builtin_LINE()) {
    return read_list(count, [&] { return readLong(low, high, name, line); });
  }
  std::vector<std::string> readTokens(int count, const pattern& wanted = "[^]+", const std::string& name = "",
                                      int = 1, int line = __builtin_LINE()) {
    return read_list(count, [&] { return readToken(wanted, name, line); });
  }

  char readChar(char wanted) { return snakecheck::sites.put(wanted), wanted; }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof() {}
  void skipBlanks() {}
  void setTestCase(int) {}
  bool eof() { return snakecheck::sites.is_at_end(false); }
  bool seekEof() { return eof(); }
  bool eoln() { return snakecheck::sites.is_at_end(true); }
};

inline InStream inf;

inline void registerValidation(int = 0, char** = nullptr) {
  snakecheck::sites.begin();
  atexit([] { snakecheck::sites.end(); });
}

inline void setTestCase(int) {}
inline void unsetTestCase() {}

#define ensure(condition) ((condition) ? void() : snakecheck::sites.fail())
#define ensuref(condition, ...) ensure(condition)
#define quitf(...) snakecheck::sites.fail()

inline std::string format(const char* text, ...) {
  char buffer[1024];
  va_list values;
  va_start(values, text);
  vsnprintf(buffer, sizeof buffer, text, values);
  va_end(values);
  return buffer;
}

template <class Value>
std::string vtos(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <class Value>
std::string toString(const Value& value) {
  return vtos(value);
}

inline std::string compress(const std::string& text) { return text; }
