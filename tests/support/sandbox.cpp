#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace mazepath::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() : folder_(fs::temp_directory_path() / ("mazepath-test-" + std::to_string(std::random_device()()))) {
    fs::create_directory(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view content) const {
    std::ofstream(path(name), std::ios::binary) << content;
}

std::string Sandbox::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(path(name), std::ios::binary).rdbuf();
    return content.str();
}

std::size_t Sandbox::count_files() const {
    return static_cast<std::size_t>(std::distance(fs::directory_iterator(folder_), fs::directory_iterator()));
}

Outcome Sandbox::run(const std::string& line) const {
    const Sandbox logs;
    const std::string script =
        "cd '" + folder_.string() + "' && PATH='" + fs::path(MAZEPATH_PROGRAM).parent_path().string() + "':$PATH && (" +
        line + "\n) </dev/null >'" + logs.path("out").string() + "' 2>'" + logs.path("err").string() + "'";
    const int status = std::system(script.c_str());
    return {.exit = WEXITSTATUS(status), .out = logs.read("out"), .err = logs.read("err")};
}

}  // namespace mazepath::test
