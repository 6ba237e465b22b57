// A temporary folder in which tests write files and run the command.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazepath::test {

struct Outcome {
    int exit = 0;
    std::string out;
    std::string err;
};

class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return folder_ / name; }
    void write(const std::string& name, std::string_view content) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] std::size_t count_files() const;

    /// Runs a shell line in the folder, with the built `mazepath` first on the PATH.
    [[nodiscard]] Outcome run(const std::string& line) const;

private:
    std::filesystem::path folder_;
};

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace mazepath::test
