#include "subjects/java.h"

#include <re2/re2.h>

namespace snakecheck {
namespace {

struct Outline {
  std::string package;
  std::string public_type;  // The top-level one, which must name the file.
  std::string main_type;    // The binary name of the type that has `main`.
};

Outline outline_of(std::string code) {
  static const RE2 inert(
      R"re((?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')re");
  static const RE2 landmark(
      R"(\bpackage\s+([^;\s]+)|)"
      R"((public\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)|)"
      R"((\bvoid\s+main\s*\(|[{}]))");
  RE2::GlobalReplace(&code, inert, " ");
  Outline outline;
  std::vector<std::string> scopes{""};  // The innermost type at each depth of braces.
  std::string opening;                  // The type whose brace comes next.
  std::string package;
  std::string is_public;
  std::string type;
  std::string mark;
  for (re2::StringPiece rest(code);
       RE2::FindAndConsume(&rest, landmark, &package, &is_public, &type, &mark);) {
    if (!package.empty()) {
      outline.package = package;
    } else if (!type.empty()) {
      opening = scopes.size() == 1 ? type : scopes.back() + "$" + type;
      if (scopes.size() == 1 && !is_public.empty()) outline.public_type = type;
    } else if (mark == "{") {
      scopes.push_back(opening.empty() ? scopes.back() : opening);
      opening.clear();
    } else if (mark == "}") {
      if (scopes.size() > 1) scopes.pop_back();
    } else if (outline.main_type.empty() || scopes.back() == outline.public_type ||
               scopes.back() == "Main") {
      outline.main_type = scopes.back();
    }
  }
  return outline;
}

}  // namespace

Executable build_java(const Source& source) {
  const Outline outline = outline_of(source.text);
  const std::string file = (outline.public_type.empty() ? "Main" : outline.public_type) + ".java";
  std::string text = source.text;
  RE2::GlobalReplace(&text, R"((?:java\.lang\.)?\bSystem\s*\.\s*exit\s*\()",
                     "snakecheck.LoaderServer.exit(");
  // Inline concatenation, since each new class loader would have to link the other kind anew.
  const std::string server = "snakecheck/LoaderServer.java";
  const Built built = build(
      {{{file, text}, {server, server_source("LoaderServer.java")}},
       {{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8",
         "-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", ".", "-d", ".", file, server}}});
  if (outline.main_type.empty()) {
    throw BuildError("there is no `public static void main(String[] args)` to start");
  }

  const std::string main =
      (outline.package.empty() ? "" : outline.package + ".") + outline.main_type;
  // The `java` that belongs to this `javac`.
  const os::Path java =
      std::filesystem::canonical(os::find_program("javac").value()).replace_filename("java");
  os::Command fresh{{std::filesystem::exists(java) ? java.string() : "java", "-Xmx256m",
                     "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                     "-XX:MaxMetaspaceSize=128m", "-DONLINE_JUDGE=1", "-cp", built.folder},
                    {"LC_ALL=C.UTF-8"}};
  Executable executable{fresh, fresh, file};
  executable.fresh.arguments.push_back(main);
  os::Arguments& serve = executable.server->arguments;
  serve.insert(serve.end(), {"snakecheck.LoaderServer", built.folder, main});
  if (main != "Main") {
    executable.notices.push_back("It was started as " + main +
                                 ". A judge needs a class named Main, with no package line.");
  }
  return executable;
}

}  // namespace snakecheck
