// A C or C++ solution on its way to compiling: it mends what only another compiler would take.
#pragma once

#include <set>
#include <string>

#include "runner/build.h"

namespace snakecheck {

class MendedSource {
 public:
  // `preamble` comes before all else in C++.
  MendedSource(const Source& source, std::string preamble);

  bool is_c() const { return is_c_; }
  const std::string& compiler() const { return compiler_; }
  const std::string& standard() const { return standard_; }
  std::string file() const { return kCopyName + (is_c_ ? ".c" : ".cpp"); }
  const Notices& notices() const { return notices_; }

  // The user's folder, and whether the compiler may want a file from it.
  const std::string& home() const { return home_; }

  // The user's files that the compiler may read.
  const std::set<os::Path>& own_headers() const { return own_headers_; }
  bool may_include_neighbours() const;

  // The copy, snakecheck_prelude.h, and stand-ins for headers.
  Files files() const;

  // Makes one change that may answer the compiler's words. False if there is none left.
  bool mend(const std::string& log);

 private:
  std::string code() const;
  void mend_visual_names();
  bool mend_header_encoding(const std::string& log);
  bool mend_missing_header(const std::string& log);
  bool mend_missing_include(const std::string& log);
  bool mend_clash(const std::string& log);
  bool mend_void_main();
  bool try_newer_standard(const std::string& log);

  bool is_c_;
  bool has_variants_;
  std::string compiler_;
  std::string home_;
  std::set<os::Path> own_headers_;
  std::string text_;
  std::string standard_;
  std::string prelude_;
  Files headers_;
  Notices notices_;
};

}  // namespace snakecheck
