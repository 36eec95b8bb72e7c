// Whether two campaigns, or a campaign and a start of it, are of one subject. Another subject would
// pass the findings, and so mark them as fixed.
#pragma once

#include "fuzz/records.h"

namespace snakecheck::fuzz {

// The record that a campaign keeps once `next` is fuzzed in it. A solution is the same if it has
// the same path, whatever its text. If its old path is gone, as after a move or on another machine,
// the same place from the folder or a text that was fuzzed before will do. Throws InputError
// otherwise.
SubjectRecord continued_by(const SubjectRecord& held, const SubjectRecord& next,
                           const os::Path& folder);

// The record of two campaigns together; `other` is that of `folder`. Solutions are the same if they
// have one path, or one name and a text in common. Throws likewise.
SubjectRecord joined_with(const SubjectRecord& held, const SubjectRecord& other,
                          const os::Path& folder);

// What a report must say if some executions were of other texts than the present one, or nothing.
std::string note_on_other_texts(const Summary& summary);

}  // namespace snakecheck::fuzz
