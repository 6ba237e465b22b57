// Writing to a temporary name, then renaming.
#include "base/output_file.hpp"

#include <cerrno>
#include <random>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>

#include "base/descriptors.hpp"
#include "mazepath/error.hpp"

namespace mazepath::detail::inline base {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path,
                                std::error_code cause = {errno != 0 ? errno : EIO, std::generic_category()}) {
    throw FileError(Message{Message::File{path.string()}, ": cannot write: " + cause.message()});
}

// Unlike `fs::canonical`, this arrives at a file that does not exist yet, and stops at an open descriptor.
fs::path follow_links(const fs::path& path) {
    constexpr int most_links = 40;
    fs::path target = path;
    std::error_code error;
    for (int links = 0; !descriptor_named_by(target) && fs::is_symlink(target, error); ++links) {
        if (links == most_links) fail_to_write(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

}  // namespace

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)), target_(follow_links(path_)), descriptor_(descriptor_named_by(target_)) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (!descriptor_ && (fs::is_regular_file(status) || !fs::exists(status))) {
        temporary_ = target_.parent_path() / (".mazepath-" + std::to_string(std::random_device()()) + ".part");
    }
    std::ignore = stream();
    if (temporary_.empty()) return;
    file_.close();
    fs::remove(temporary_, error);
}

std::ostream& OutputFile::stream() {
    if (descriptor_buffer_ || file_.is_open()) return stream_;
    if (descriptor_) {
        descriptor_buffer_ = open_descriptor(*descriptor_);
        stream_.rdbuf(descriptor_buffer_.get());
    } else {
        stream_.rdbuf(file_.open(temporary_.empty() ? path_ : temporary_, std::ios::out | std::ios::binary));
    }
    if (!stream_) fail_to_write(path_);
    return stream_;
}

OutputFile::~OutputFile() {
    if (temporary_.empty()) return;
    file_.close();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void OutputFile::commit() {
    if (!stream().flush() || (file_.is_open() && file_.close() == nullptr)) fail_to_write(path_);
    if (temporary_.empty()) return;
    if (!flush_to_disk(temporary_)) fail_to_write(path_);
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), error);
    }
    fs::rename(temporary_, target_, error);
    if (error) fail_to_write(path_, error);
    temporary_.clear();
}

}  // namespace mazepath::detail::inline base
