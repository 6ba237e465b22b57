// The index command, as a user runs it.
#include "mazepath/index.hpp"

#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

class IndexCommand : public testing::Test {
protected:
    IndexCommand() { sandbox.write("maze.txt", "S.#..\n..#..\n....E\n"); }

    void expect_refusal(const std::string& options, std::string_view cause) const {
        const Outcome outcome = sandbox.run("mazepath index maze.txt " + options);
        EXPECT_EQ(outcome.exit, 2);
        EXPECT_PRED2(contains, outcome.err, cause);
    }

    Sandbox sandbox;
};

TEST_F(IndexCommand, WritesAnIndexUnderItsRulesAndBudget) {
    const Outcome outcome = sandbox.run("mazepath index maze.txt --moves 8 --max-mb 0.0004 --threads 3 -o maze.index");
    ASSERT_EQ(outcome.exit, 0) << outcome.err;
    const Index index = Index::load(sandbox.path("maze.index"));
    EXPECT_EQ(index.rules().moves, Moves::eight);
    EXPECT_LE(index.bytes(), 400);
    EXPECT_EQ(index.find_path({0, 0}, {4, 0}).steps, 6);
}

TEST_F(IndexCommand, LeavesTheOldFileWhenItRefuses) {
    sandbox.write("old", "kept");
    expect_refusal("", "-o FILE");
    expect_refusal("-o maze.txt", "will not be overwritten");
    expect_refusal("-o old --max-mb 0", "raise --max-mb");
    EXPECT_EQ(sandbox.read("old"), "kept");
    EXPECT_EQ(sandbox.count_files(), 2);
}

}  // namespace
}  // namespace mazepath::test
