// One case of some puzzle.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "os/errors.h"
#include "os/files.h"

namespace snakecheck::search {

// A test that the user or the problem gives.
struct TestFile {
  os::Path input;
  std::optional<os::Path> answer{};
  std::optional<std::vector<std::string>>
      flags{};  // For the checker, if the test has some of its own.

  bool is_sample() const {
    return input.filename().string().starts_with("sample") ||
           input.parent_path().filename() == "sample";
  }
};

// The searches see only its text. The puzzle that made it may keep it in any form. Copies share one
// text.
class Input {
 public:
  class Form {
   public:
    explicit Form(std::string text) : text_(std::move(text)) {}
    virtual ~Form() = default;

    const std::string& text() const {
      finish();
      return text_;
    }

    std::size_t hash() const {
      finish();
      return hash_;
    }

   protected:
    // For a form that writes its text when that is first wanted. Compiled-in code never wants it.
    Form() = default;
    virtual void write_text(std::string& /*text*/) const {}

   private:
    void finish() const {
      std::call_once(finished_, [this] {
        write_text(text_);
        hash_ = std::hash<std::string>()(text_);
      });
    }

    mutable std::once_flag finished_;
    mutable std::string text_;
    mutable std::size_t hash_ = 0;
  };

  Input() = default;
  explicit Input(std::shared_ptr<const Form> form) : form_(std::move(form)) {}

  bool is_set() const { return form_ != nullptr; }

  // What a solution reads.
  const std::string& text() const { return form_->text(); }
  std::size_t hash() const { return form_->hash(); }

  // Null unless it comes from a folder of tests.
  const TestFile* test() const { return test_.get(); }

  Input from_test(TestFile test) const {
    Input same = *this;
    same.test_ = std::make_shared<const TestFile>(std::move(test));
    return same;
  }

  // For the puzzle that made it.
  template <class OwnForm>
  const OwnForm& as() const {
    return static_cast<const OwnForm&>(*form_);
  }

  // Quicker than ==, which compares the texts.
  bool is_copy_of(const Input& other) const { return form_ == other.form_; }

  friend bool operator==(const Input& a, const Input& b) {
    return a.is_copy_of(b) || (a.is_set() && b.is_set() && a.text() == b.text());
  }

 private:
  std::shared_ptr<const Form> form_;
  std::shared_ptr<const TestFile> test_;
};

// A case that is kept as its text.
inline Input plain_input(std::string text) {
  return Input(std::make_shared<const Input::Form>(std::move(text)));
}

// The text is no case of the puzzle. The message says what was found, and what the rule is.
class UnreadableInput : public InputError {
 public:
  UnreadableInput(int line, const std::string& message) : InputError(message), line_(line) {}
  int line() const { return line_; }  // From 1. It is 0 if the text as a whole is meant.

  // "FILE:LINE", where editors look for it.
  std::string place_in(const std::string& file) const {
    return line_ == 0 ? file : file + ":" + std::to_string(line_);
  }

 private:
  int line_;
};

}  // namespace snakecheck::search
