// Files and folders. Whatever is written is written whole or not at all.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck::os {

using Path = std::filesystem::path;

// At most `most` bytes. Throws InputError, naming the file, if it cannot be read.
std::string read_file(const Path& path, std::size_t most = std::size_t{64} << 20);

// For files that may vanish at any moment.
std::optional<std::string> try_read_file(const Path& path);

// Whether a file must be whole even after a power cut, which is slow.
enum class Durable : bool { no, yes };

// Writes a hidden file beside `path` and renames it. Makes missing folders.
void write_file(const Path& path, std::string_view bytes, Durable durable = Durable::no);

// Throws InputError if there can be no such folder.
void make_folder(const Path& path);

// The entries that are not hidden, sorted. None if the folder is missing.
std::vector<Path> entries_of(const Path& folder);

// The same, but throws InputError for a folder that is there and cannot be read.
std::vector<Path> readable_entries_of(const Path& folder);

// The files in a folder and its sub-folders, less the hidden ones. Throws likewise.
std::vector<Path> files_below(const Path& folder);

// Whether a path is this folder or lies below it, by their names alone.
bool lies_within(const Path& path, const Path& folder);

// In hexadecimal.
std::string sha1(std::string_view bytes);

// A new private folder, removed with all that it holds.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Path& parent = std::filesystem::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

// $XDG_CACHE_HOME/snakecheck or ~/.cache/snakecheck; where neither can be written, a private folder
// among the temporary files.
Path cache_folder();

Path own_executable();

// Searches PATH, unless the name has a slash. The result is absolute.
std::optional<Path> find_program(const std::string& name);

// A line that changes whenever the file does. The file is not read.
std::string stamp_of(const Path& file);

}  // namespace snakecheck::os
