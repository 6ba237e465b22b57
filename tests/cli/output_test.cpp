// What -o may and may not touch, what signals leave behind, and what happens when the system runs short.
#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class Output : public testing::Test {
protected:
    Output() { box.write("maze.txt", "S.#\n#..\n#.E\n"); }

    // Starts a write of a hundred megabytes, sends the signal once its file has appeared, and gives the exit status.
    [[nodiscard]] int signal_during_write(const std::string& name) const {
        return box
            .run("(until [ -n \"$(find . -name '*.part' -size +0)\" ]; do sleep 0.01; done; kill -" + name +
                 " $(cat pid)) & sh -c 'echo $$ > pid; exec mazepath field maze.png --flow -o old.json'")
            .exit;
    }

    Sandbox box;
};

TEST_F(Output, NeverReplacesAFileThatWasRead) {
    box.write("site.yaml",
              "{image: site.png, resolution: 1, origin: [0, 0, 0], negate: 0, occupied_thresh: 0.6, free_thresh: 0.2}");
    ASSERT_EQ(
        box.run("mazepath generate -o site.png && ln site.png same.png && mazepath index maze.txt -o index.png").exit,
        0);
    const std::string image = box.read("site.png");
    for (const std::string line : {"solve site.yaml --start 1,0 --goal 1,1 -o site.png", "info site.yaml -o same.png",
                                   "index site.yaml -o site.png", "field - --start 1,0 -o ./site.png < site.yaml",
                                   "info - -o site.png < site.png", "index site.yaml -o - >> site.png",
                                   "solve maze.txt --index index.png -o index.png"}) {
        const Outcome outcome = box.run("mazepath " + line);
        EXPECT_EQ(outcome.exit, 2) << line;
        EXPECT_TRUE(contains(outcome.err, "will not be overwritten")) << line << '\n' << outcome.err;
    }
    EXPECT_TRUE(box.read("site.png") == image);
}

TEST_F(Output, WritesAnOpenDescriptorFromWhereItStands) {
    const std::string maze = "#.#\n#.#\n#.#\n";
    box.write("log", "before\n");
    std::ignore = box.run("{ mazepath generate --size 3x3 --format text -o /dev/stdout; echo later; } >> log");
    EXPECT_EQ(box.read("log"), "before\n" + maze + "later\n");
    std::ignore =
        box.run("{ echo first >&3; mazepath generate --size 3x3 --format text -o /dev/fd/3; echo later >&3; } 3> log");
    EXPECT_EQ(box.read("log"), "first\n" + maze + "later\n");
}

TEST_F(Output, StandardOutputHoldsNothingElse) {
    for (const auto& [command, name] :
         std::initializer_list<std::pair<std::string, std::string>>{{"index maze.txt", "file"},
                                                                    {"solve maze.txt", "file.png"},
                                                                    {"solve maze.txt --format svg", "file"},
                                                                    {"info maze.txt", "file.png"},
                                                                    {"field maze.txt", "file.csv"},
                                                                    {"generate", "file.txt"}}) {
        const std::string start = "mazepath " + command + " -o ";
        ASSERT_EQ(box.run(start + name).exit, 0) << command;
        for (const char* output : {"-", "/dev/stdout | cat"}) {
            EXPECT_TRUE(box.run(start + output).out == box.read(name)) << command << output;
        }
    }
    EXPECT_FALSE(std::filesystem::exists(box.path("-")));
    EXPECT_TRUE(contains(box.run("mazepath solve maze.txt -o -").err, "4 steps"));
    EXPECT_EQ(box.run("mazepath solve maze.txt -o - --json").exit, 2);
    EXPECT_EQ(box.run("mazepath index maze.txt -o - > /dev/full").exit, 2);
}

TEST_F(Output, ASignalEndsAWriteAndLeavesTheOldFileAlone) {
    ASSERT_EQ(box.run("mazepath generate --size 2501x2501 --style rubble --density 0 -o maze.png; touch pid").exit, 0);
    box.write("old.json", "old");
    const std::size_t files = box.count_files();
    EXPECT_EQ(signal_during_write("TERM"), 130);
    EXPECT_EQ(signal_during_write("HUP"), 129);
    EXPECT_EQ(box.count_files(), files);
    EXPECT_TRUE(box.read("old.json") == "old");
}

TEST_F(Output, ANameCannotSteerTheTerminal) {
    const std::string name = "a\x1b[2J";
    const std::string quoted = "'" + name + ".csv'";
    box.write(name + ".csv", "0,0,1,1\nx,0,1,1\n");
    for (const std::string line :
         {"solve ", "solve maze.txt -o ", "solve maze.txt --index ", "solve maze.txt ", "index maze.txt -o missing/",
          "batch maze.txt ", "solve maze.txt --start ", "index maze.txt -o made-"}) {
        const Outcome outcome = box.run("mazepath " + (line + quoted));
        EXPECT_TRUE(contains(outcome.out + outcome.err, "a?[2J")) << line << outcome.err;
        EXPECT_FALSE(contains(outcome.out + outcome.err, "\x1b")) << line;
    }
}

// A sanitizer reserves terabytes of addresses, and so cannot start under a limit on them.
class Shortage : public Output {
protected:
    void SetUp() override {
        if (box.run("ulimit -v 100000; mazepath --version").exit != 0) GTEST_SKIP();
    }

    void expect_limit(const std::string& arguments, std::string_view cause, int megabytes = 100) const {
        const Outcome outcome = box.run("ulimit -v " + std::to_string(1000 * megabytes) + "; mazepath " + arguments);
        EXPECT_EQ(outcome.exit, 3) << arguments;
        EXPECT_TRUE(contains(outcome.err, cause)) << arguments << '\n' << outcome.err;
    }
};

TEST_F(Shortage, OfThreadsIsALimit) {
    ASSERT_EQ(box.run("yes 0,0,1,1 | head -n 5000 > trips.csv; mazepath generate --size 301x301 -o big.txt").exit, 0);
    expect_limit("batch maze.txt trips.csv --threads 1000", "out of threads");
    expect_limit("index big.txt --threads 1000 -o big.index", "out of threads");
}

TEST_F(Shortage, OfMemoryForARastersBlockIsALimit) {
    const std::string one_strip = "-co COMPRESS=DEFLATE -co BLOCKYSIZE=9000 -co SPARSE_OK=YES";
    ASSERT_EQ(box.run("gdal_create -q -outsize 9000 9000 -ot Float64 " + one_strip + " a.tif").exit, 0);
    expect_limit("info a.tif --costs", "out of memory", 500);
}

TEST_F(Shortage, OfMemoryInADecoderIsALimit) {
    using namespace std::string_literals;
    // Each is the header of a picture of 8000x8000 pixels, and enough bytes that it might hold them.
    const std::string filler(200'000, '\0');
    box.write("wide.gif", "GIF89a\x40\x1f\x40\x1f\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x40\x1f\x40\x1f\0\2"s + filler);
    box.write("progressive.jpg", "\xff\xd8\xff\xdb\0\x43\0"s + std::string(64, '\1') +
                                     "\xff\xc2\0\x0b\x08\x1f\x40\x1f\x40\1\1\x11\0\xff\xda\0\x08\1\1\0\0\0\0"s +
                                     filler);
    expect_limit("solve wide.gif", "out of memory");
    expect_limit("solve progressive.jpg", "out of memory");
}

}  // namespace
}  // namespace mazepath::test
