#include "explain/fix/edit_chain.h"

namespace snakecheck::fix {
namespace {

int growth_of(const Edit& edit) {
  return static_cast<int>(edit.text.size()) - (edit.end - edit.begin);
}

// The edits that undo `edits`, in the text that those have made.
std::vector<Edit> inverse_of(const std::vector<Edit>& edits, const std::string& before) {
  std::vector<Edit> inverse;
  for (const Edit& edit : edits) {
    int begin = edit.begin;
    for (const Edit& other : edits) begin += other.begin < edit.begin ? growth_of(other) : 0;
    inverse.push_back({begin, begin + static_cast<int>(edit.text.size()),
                       before.substr(edit.begin, edit.end - edit.begin)});
  }
  return inverse;
}

// Edits of one text, for the text that `others` make of it. Nothing if any two overlap.
std::optional<std::vector<Edit>> shifted_past(std::vector<Edit> edits,
                                              const std::vector<Edit>& others) {
  for (Edit& edit : edits) {
    int shift = 0;
    for (const Edit& other : others) {
      const bool is_at_one_place = other.begin == edit.begin && other.end == edit.end;
      if (is_at_one_place || (other.begin < edit.end && edit.begin < other.end))
        return std::nullopt;
      shift += other.end <= edit.begin ? growth_of(other) : 0;
    }
    edit.begin += shift;
    edit.end += shift;
  }
  return edits;
}

}  // namespace

EditChain EditChain::with(Link link) const {
  EditChain longer = *this;
  longer.links_.push_back(std::move(link));
  return longer;
}

std::string EditChain::text_after(std::size_t links) const {
  std::string text = original_;
  for (std::size_t i = 0; i < links; ++i) text = edited(text, links_[i].edits);
  return text;
}

std::optional<EditChain> EditChain::without(std::size_t link) const {
  EditChain shorter = *this;
  shorter.links_.resize(link);
  std::vector<Edit> undoing = inverse_of(links_[link].edits, text_after(link));
  for (std::size_t later = link + 1; later < links_.size(); ++later) {
    const auto edits = shifted_past(links_[later].edits, undoing);
    const auto next_undoing = shifted_past(undoing, links_[later].edits);
    if (!edits || !next_undoing) return std::nullopt;
    shorter.links_.push_back({*edits, links_[later].mended, links_[later].rule});
    undoing = *next_undoing;
  }
  return shorter;
}

}  // namespace snakecheck::fix
