// Edits that were made one after another, each to the text that the one before had left.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/fix/edit.h"
#include "search/puzzle.h"

namespace snakecheck::fix {

class EditChain {
 public:
  struct Link {
    std::vector<Edit> edits;  // Of the text before it.
    search::Input mended;     // A case that that text fails, and the next passes or nearly so.
    std::string_view rule{};
  };

  explicit EditChain(std::string original) : original_(std::move(original)) {}

  const std::vector<Link>& links() const { return links_; }
  EditChain with(Link link) const;

  std::string text() const { return text_after(links_.size()); }
  std::string text_after(std::size_t links) const;

  // The chain as if one link had never been. Nothing if a later one edits what it has written.
  std::optional<EditChain> without(std::size_t link) const;

 private:
  std::string original_;
  std::vector<Link> links_;
};

}  // namespace snakecheck::fix
