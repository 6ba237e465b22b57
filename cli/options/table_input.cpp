#include "options/table_input.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <iostream>

#include "options/map_options.hpp"

namespace mazepath::cli::inline options {
namespace {

bool is_plain_file(const std::string& path) {
    std::error_code missing;
    return std::filesystem::is_regular_file(path, missing);
}

}  // namespace

TableInput::TableInput(const std::string& path, const std::string& map_path)
    : name_(input_name(path)), is_live_(!is_plain_file(path == "-" ? "/dev/stdin" : path)), source_(std::cin.rdbuf()) {
    if (path == "-" && map_path == "-")
        throw InputError("the map and the table cannot both be standard input; put one in a file");
    if (path == "-") return;
    file_.open(path, std::ios::binary);
    // A folder opens, and fails only when it is read.
    if (std::error_code missing; std::filesystem::is_directory(path, missing)) file_.peek();
    if (!file_.is_open() || file_.bad())
        throw FileError(Message{Message::File{path}, ": cannot read: " + std::generic_category().message(errno)});
    source_ = file_.rdbuf();
}

TableInput::int_type TableInput::underflow() {
    if (around_wait && source_->in_avail() <= 0 && !around_wait([this] { source_->sgetc(); }))
        return traits_type::eof();
    if (source_->in_avail() <= 0 && source_->sgetc() == traits_type::eof()) return traits_type::eof();
    const std::streamsize count =
        source_->sgetn(block_.data(), std::clamp<std::streamsize>(source_->in_avail(), 1, std::ssize(block_)));
    setg(block_.data(), block_.data(), block_.data() + count);
    return count > 0 ? traits_type::to_int_type(block_[0]) : traits_type::eof();
}

}  // namespace mazepath::cli::inline options
