// One case of some puzzle.
#pragma once

#include <memory>
#include <string>

#include "os/errors.h"

namespace snakecheck::search {

// The searches see only its text. The puzzle that made it may keep it in any form. Copies are
// cheap.
class Input {
 public:
  class Form {
   public:
    virtual ~Form() = default;
    virtual std::string text() const = 0;
  };

  Input() = default;
  explicit Input(std::shared_ptr<const Form> form) : form_(std::move(form)) {}

  bool is_set() const { return form_ != nullptr; }

  // What a solution reads.
  std::string text() const { return form_->text(); }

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
};

// A case that is kept as its text.
inline Input plain_input(std::string text) {
  struct Text : Input::Form {
    std::string bytes;
    std::string text() const override { return bytes; }
  };
  const auto form = std::make_shared<Text>();
  form->bytes = std::move(text);
  return Input(form);
}

// The text is no case of the puzzle. The message says what was found, and what the rule is.
class UnreadableInput : public InputError {
 public:
  UnreadableInput(int line, const std::string& message) : InputError(message), line_(line) {}
  int line() const { return line_; }  // From 1.

 private:
  int line_;
};

}  // namespace snakecheck::search
