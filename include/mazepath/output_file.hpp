// A file that is written whole or not at all.
#pragma once

#include <filesystem>
#include <fstream>

namespace mazepath {

/// Writes to a temporary name beside `path`, which `commit` renames. Without a commit, whatever was at
/// `path` stays as it was. A device or a pipe is written directly.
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

private:
    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

}  // namespace mazepath
