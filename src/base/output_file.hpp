// A file that is written whole or not at all.
#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>

namespace mazepath::detail::inline base {

/// Writes to a temporary file beside `path`, which `commit` renames. Without a commit, the file at `path` is unchanged.
/// If `path` is a symbolic link, the link is kept and its target is written. A device or a pipe is written directly. An
/// open descriptor such as /dev/stdout is written directly too, from its current position.
class OutputFile {
public:
    /// Throws `FileError` if `path` cannot be written, so open it before the work starts.
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// The temporary file exists only from the first call on, so a process killed before then leaves nothing.
    [[nodiscard]] std::ostream& stream();

    /// Throws `FileError` if any write failed, as on a full disk.
    void commit();

    /// The temporary file's name, for a signal handler to remove. It is empty if the path is written directly.
    [[nodiscard]] const std::filesystem::path& temporary_path() const { return temporary_; }
    /// The open descriptor that the path names: 1 for /dev/stdout.
    [[nodiscard]] std::optional<int> descriptor() const { return descriptor_; }

private:
    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::optional<int> descriptor_;
    std::filebuf file_;
    std::unique_ptr<std::streambuf> descriptor_buffer_;
    std::ostream stream_{nullptr};
};

}  // namespace mazepath::detail::inline base
