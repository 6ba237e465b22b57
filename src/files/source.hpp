// An open file or pipe whose first bytes can be looked at before it is read.
#pragma once

#include <filesystem>
#include <fstream>
#include <istream>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/error.hpp"

namespace mazepath::detail {

class Source : private std::streambuf {
public:
    /// "-" is standard input. Throws `FileError`, without the file's name.
    explicit Source(const std::filesystem::path& path);

    /// The first 64 KiB, or all of a shorter file. Valid until `stream` is read.
    [[nodiscard]] std::string_view head() const { return {eback(), egptr()}; }
    [[nodiscard]] bool head_is_all() const { return input_->eof(); }

    /// All of the file, from its first byte.
    [[nodiscard]] std::istream& stream() { return stream_; }
    [[nodiscard]] std::string read_all();

private:
    int_type underflow() override;

    std::ifstream file_;
    std::istream* input_;
    std::vector<char> block_;
    std::istream stream_;
};

/// Does `work`, and puts the file's name before the message of any error.
template <class Work>
auto naming_file(const std::string& name, const Work& work) {
    try {
        return work();
    } catch (const UnsupportedError& error) {
        throw UnsupportedError(name + ": " + error.what());
    } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
    } catch (const FileError& error) {
        throw FileError(name + ": " + error.what());
    }
}

}  // namespace mazepath::detail
