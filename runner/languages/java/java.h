// Builds Java solutions, whatever their file, package and classes are called.
#pragma once

#include <string>
#include <vector>

#include "runner/build.h"
#include "runner/languages.h"

namespace snakecheck {

Executable build_java(const Source& source);
Executable build_java_watched(const Source& source);

std::vector<code::Node> java_syntax(const Source& source, const code::Tokens& tokens);

// The same program on the JVM, with servers that trace it.
Executable jvm_traced(Executable executable);

// Runs the classes in a build's folder "classes" on the JVM of `javac`. `libraries` are further
// jars.
Executable jvm_executable(const std::string& javac, const Built& built, const Source& source,
                          const std::string& libraries);

}  // namespace snakecheck
