// The syntax of C and C++, read from the tokens as they are written, without the preprocessor.
// docs/fix.md says why this is not Clang's tree.
#pragma once

#include "runner/source.h"
#include "runner/syntax/syntax.h"
#include "runner/syntax/tokens.h"

namespace snakecheck {

code::Syntax native_syntax(const Source& source, const code::Tokens& tokens);

}  // namespace snakecheck
