// Saving and loading, and files that are not what they should be.
#include <gtest/gtest.h>

#include <cstring>
#include <sstream>

#include "index/file/index_file.hpp"
#include "mazepath/index.hpp"
#include "samples.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

Index read(const std::string& bytes) {
    std::istringstream in(bytes);
    return Index::read(in);
}

// Where each block of a file starts and ends, without its checksum.
std::vector<std::pair<std::size_t, std::size_t>> blocks_of(const std::string& bytes) {
    std::istringstream in(bytes);
    const detail::index::file::IndexFile file = detail::index::file::read_index(in);
    std::vector<std::pair<std::size_t, std::size_t>> blocks{{16, 112}};
    const auto add = [&](std::size_t size) {
        blocks.emplace_back(blocks.back().second + 8, blocks.back().second + 8 + size);
    };
    add(static_cast<std::size_t>(file.grid.width() + 7) / 8 * file.grid.height());
    detail::index::hubs::for_each_array(*file.tables, [&](const auto& array) { add(std::span(array).size_bytes()); });
    return blocks;
}

void ask_at_random(const Index& index, Random& random) {
    for (int query = 0; query < 60; ++query) {
        const std::array ends{random_point(random, index.grid()), random_point(random, index.grid())};
        if (!index.grid().is_open(ends[0]) || !index.grid().is_open(ends[1])) continue;
        const Result result = index.find_path(ends[0], ends[1]);
        ASSERT_EQ(result.path.empty(), !result.found());
        ASSERT_EQ(index.distances(ends, ends).size(), 4);
    }
}

TEST(IndexFile, ComesBackAsItWasSaved) {
    const Sandbox sandbox;
    const Grid grid = rubble();
    const GridRules rules{.moves = Moves::eight, .radius = 0.5};
    for (const std::uint64_t budget : {0, 12'000, 400}) {
        const Index built = Index::build(grid, rules, {.max_bytes = budget});
        built.save(sandbox.path("index"));
        EXPECT_EQ(sandbox.read("index").size(), built.bytes());
        EXPECT_EQ(sandbox.count_files(), 1);
        const Index loaded = Index::load(sandbox.path("index"), grid);
        EXPECT_EQ(loaded.rules(), rules);
        EXPECT_EQ(loaded.grid(), grid);
        EXPECT_EQ(bytes_of(loaded), bytes_of(built));
    }
}

TEST(IndexFile, OfVersionOneStillOpens) {
    const Index index = Index::load(MAZEPATH_SOURCE_DIR "/tests/index/version1.index");
    EXPECT_EQ(index.rules(), GridRules{.moves = Moves::eight});
    EXPECT_EQ(index.grid().count_open(), 120);
    const Oracle oracle(index.grid(), grid_rules_of(index.rules()));
    for (const Point start : oracle.usable_cells()) {
        const std::vector<double> costs = oracle.costs_from({&start, 1});
        for (const Point goal : oracle.usable_cells()) {
            ASSERT_TRUE(is_right(index, oracle, start, goal, costs[oracle.index(goal)])) << start << " to " << goal;
        }
    }
}

TEST(IndexFile, SaysWhatDoesNotFit) {
    Grid grid = rubble();
    const std::string bytes = bytes_of(Index::build(grid, {.moves = Moves::eight}));
    const auto refusal = [&](const Grid& given, const GridRules& rules) {
        std::istringstream in(bytes);
        return message_of([&] { return Index::read(in, given, rules); });
    };
    EXPECT_EQ(refusal(grid, {.moves = Moves::eight, .step_cost = StepCost::average}), "no error");
    EXPECT_PRED2(contains, refusal(grid, {}), "other rules, --moves 8 and not --moves 4");
    EXPECT_PRED2(contains, refusal(grid, {.moves = Moves::eight, .radius = 1.5}), "not --moves 8 --radius 1.5");
    EXPECT_PRED2(contains, refusal(Grid(3, 4), {}), "another map, of 18x14 cells and not 3x4");
    EXPECT_PRED2(contains, refusal(Grid(18, 14), {}), "another map of the same size");
    grid.set_open({5, 2}, !grid.is_open({5, 2}));
    EXPECT_PRED2(contains, refusal(grid, {}), "edited after the index was built (1 cell differs, starting at 5,2)");
}

TEST(IndexFile, SaysWhatItIsNot) {
    EXPECT_PRED2(contains, message_of([] { return read(""); }), "not an index");
    EXPECT_PRED2(contains, message_of([] { return read("type octile\nheight 1\nwidth 1\nmap\n.\n"); }), "not an index");
    std::string newer = bytes_of(Index::build(Grid(2, 2)));
    newer[8] = 4;
    newer[12] = ~4;
    EXPECT_PRED2(contains, message_of([&] { return read(newer); }), "newer format, version 4");
}

TEST(IndexFile, IsNamedInMessages) {
    const Sandbox sandbox;
    sandbox.write("long", bytes_of(Index::build(Grid(2, 2))) + "more");
    EXPECT_PRED2(contains, message_of([&] { return Index::load(sandbox.path("long")); }), "long: the index is damaged");
    EXPECT_THROW(std::ignore = Index::load(sandbox.path("missing")), FileError);
    EXPECT_THROW(std::ignore = Index::load(sandbox.path("")), FileError);
}

TEST(IndexFile, IsCutOffAtEveryLength) {
    const std::string bytes = bytes_of(layered_index());
    for (std::size_t length = 1; length < bytes.size(); ++length) {
        ASSERT_PRED2(contains, message_of([&] { return read(bytes.substr(0, length)); }), "cut off") << length;
    }
}

TEST(IndexFile, IsDamagedByAChangeToAnyByte) {
    const std::string bytes = bytes_of(layered_index());
    Random random(1);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] = static_cast<char>(changed[at] ^ between(random, 1, 255));
        ASSERT_PRED2(contains, message_of([&] { return read(changed); }), at < 8 ? "not an index" : "damaged") << at;
    }
}

TEST(IndexFile, IsSafeWithItsChecksumMended) {
    const std::string bytes = bytes_of(layered_index());
    const auto blocks = blocks_of(bytes);
    Random random(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)));
    int refused = 0;
    constexpr int rounds = 3000;
    for (int round = 0; round < rounds; ++round) {
        std::string changed = bytes;
        const auto [begin, end] = blocks[round % blocks.size()];
        ASSERT_LT(begin, end);
        for (int left = between(random, 1, 4); left > 0; --left) {
            changed[begin + random() % (end - begin)] = static_cast<char>(random() >> between(random, 56, 63));
        }
        const std::uint64_t sum =
            detail::index::file::checksum(std::as_bytes(std::span(changed).subspan(begin, end - begin)));
        std::memcpy(&changed[end], &sum, sizeof sum);
        try {
            ask_at_random(read(changed), random);
        } catch (const InputError&) {
            ++refused;
        }
    }
    // Both the checks on loading and the queries were exercised.
    EXPECT_GT(refused, rounds / 10);
    EXPECT_LT(refused, rounds * 9 / 10);
}

}  // namespace
}  // namespace mazepath::test
