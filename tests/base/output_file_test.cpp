#include "base/output_file.hpp"

#include <gtest/gtest.h>

#include "mazepath/error.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

using detail::OutputFile;

TEST(OutputFile, ReplacesTheOldFileOnlyOnCommit) {
    const Sandbox box;
    box.write("a", "old");
    OutputFile(box.path("a")).stream() << "abandoned";
    EXPECT_EQ(box.read("a"), "old");
    OutputFile file(box.path("a"));
    EXPECT_EQ(box.count_files(), 1U);
    file.stream() << "new";
    file.commit();
    EXPECT_EQ(box.read("a"), "new");
    EXPECT_EQ(box.count_files(), 1U);
}

TEST(OutputFile, WritesThroughALink) {
    const Sandbox box;
    box.write("real", "old");
    std::filesystem::create_symlink("real", box.path("link"));
    OutputFile file(box.path("link"));
    file.stream() << "new";
    file.commit();
    EXPECT_EQ(box.read("real"), "new");
}

TEST(OutputFile, ADanglingLinkStaysALink) {
    const Sandbox box;
    std::filesystem::create_directory(box.path("in"));
    std::filesystem::create_symlink("../real", box.path("in/second"));
    std::filesystem::create_symlink("in/second", box.path("link"));
    OutputFile file(box.path("link"));
    file.stream() << "new";
    file.commit();
    EXPECT_TRUE(std::filesystem::is_symlink(box.path("link")) && std::filesystem::is_symlink(box.path("in/second")));
    EXPECT_EQ(box.read("real"), "new");
    std::filesystem::create_symlink("loop", box.path("loop"));
    EXPECT_THROW(OutputFile(box.path("loop")), FileError);
}

TEST(OutputFile, ReportsAMissingFolderAFolderAndAFullDisk) {
    const Sandbox box;
    EXPECT_THROW(OutputFile(box.path("missing/a")), FileError);
    EXPECT_THROW(OutputFile(box.path("")), FileError);
    if (!std::filesystem::is_character_file("/dev/full")) return;
    OutputFile full("/dev/full");
    full.stream() << "text";
    EXPECT_THROW(full.commit(), FileError);
}

}  // namespace
}  // namespace mazepath::test
