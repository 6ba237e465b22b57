// The order of the rules that find a maze's ends.
#include "read/find_ends.hpp"
#include "texts.hpp"

namespace mazepath::test {
namespace {

Points ends_of(const Map& map, Query query = {}) {
    find_ends(map, query);
    query.starts.insert(query.starts.end(), query.goals.begin(), query.goals.end());
    return query.starts;
}

Points ends_of(const std::string& text, const Query& query = {}) { return ends_of(read_text(text), query); }

TEST(Ends, OptionsThenMarksThenCorners) {
    EXPECT_EQ(ends_of(".S.\n.E.", {.starts = {{2, 0}}}), (Points{{2, 0}, {1, 1}}));
    EXPECT_EQ(ends_of(".S.\n.E.", {.goal_edges = {Edge::bottom}}), (Points{{1, 0}}));
    EXPECT_EQ(ends_of(".S.\n..."), (Points{{1, 0}, {2, 1}}));
    EXPECT_EQ(ends_of(".#.\n..."), (Points{{0, 0}, {2, 1}}));
    EXPECT_EQ(ends_of("...\n..S"), (Points{{2, 1}, {0, 0}}));
    EXPECT_EQ(ends_of("."), (Points{{0, 0}, {0, 0}}));
}

TEST(Ends, TwoGapsOfAnyWidth) {
    EXPECT_EQ(ends_of("#####\n#....\n....#\n#####"), (Points{{0, 2}, {4, 1}}));
    EXPECT_EQ(ends_of("#...#\n#...#\n###.#"), (Points{{2, 0}, {3, 2}}));
    EXPECT_EQ(ends_of("..###\n....#\n###.#"), (Points{{0, 0}, {3, 2}}));
    EXPECT_EQ(ends_of("#.#.#"), (Points{{1, 0}, {3, 0}}));
    EXPECT_EQ(ends_of("#...#\n#...#\n###.#", {.goals = {{1, 0}}}), (Points{{3, 2}, {1, 0}}));
}

TEST(Ends, OneGapOnEachOfTwoOppositeSides) {
    EXPECT_EQ(ends_of("#.###\n#....\n#.###\n#....\n###.#"), (Points{{1, 0}, {3, 4}}));
    EXPECT_TRUE(refuses([] { return ends_of("#.#\n...\n#.#"); }, {"4 gaps", "1,0 0,1 2,1 1,2", "--start", "--goal"}));
}

TEST(Ends, ASingleGapIsTheOtherEnd) {
    EXPECT_EQ(ends_of("####\n#S..\n####"), (Points{{1, 1}, {3, 1}}));
    EXPECT_EQ(ends_of("####\n#E..\n####"), (Points{{3, 1}, {1, 1}}));
    EXPECT_TRUE(refuses([] { return ends_of("####\n#..S\n####"); }, {"--goal"}));
}

TEST(Ends, ThinWallsTakeTheCornersLast) {
    EXPECT_EQ(ends_of("+--+  +\n|     |\n+  +--+\n|      \n+--+--+"), (Points{{1, 0}, {1, 1}}));
    EXPECT_EQ(ends_of("+--+--+\n|     |\n+  +--+\n|     |\n+--+--+"), (Points{{0, 0}, {1, 1}}));
    EXPECT_TRUE(refuses([] { return ends_of("+--+  +\n|     |\n+--+--+"); }, {"one gap", "1,0"}));
}

TEST(Ends, AReadersOwnGapsReplaceTheBorder) {
    Map map{.grid = Grid(9, 9), .report = {.corners_are_ends = false}};
    EXPECT_TRUE(refuses([&] { return ends_of(map); }, {"no gap"}));
    map.report.gaps = Points{{4, 2}, {3, 7}};
    EXPECT_EQ(ends_of(map), map.report.gaps);
}

TEST(Ends, TheOtherReadingIsOfferedOnlyWhereItWorks) {
    EXPECT_TRUE(refuses([] { return ends_of("1 1 1\n1 0 1\n1 1 1"); }, {"--wall 0"}));
    EXPECT_FALSE(refuses([] { return ends_of("###\n#.#\n###"); }, {"--wall"}));
}

TEST(Ends, AStartAloneNeedsNoGoal) {
    const auto start_of = [](const std::string& text) {
        Query query;
        detail::read::find_starts(read_text(text), query);
        EXPECT_TRUE(query.goals.empty());
        return query.starts;
    };
    EXPECT_EQ(start_of("###\n#S#\n###"), (Points{{1, 1}}));
    EXPECT_EQ(start_of("###\n#..\n###"), (Points{{2, 1}}));
    EXPECT_TRUE(refuses([&] { return start_of("###\n#.#\n###"); }, {"--start"}));
}

}  // namespace
}  // namespace mazepath::test
