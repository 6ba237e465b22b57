// The option rows.
#include <gtest/gtest.h>

#include <set>

#include "base/option_table.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"

namespace mazepath::test {
namespace {

using detail::find_option;
using detail::option_info;

TEST(Options, EachHasARowWithItsOwnNamesAndItsHelp) {
    std::set<std::string> names;
    for (int i = 0; i <= static_cast<int>(Option::threads); ++i) {
        const detail::OptionInfo& info = option_info(static_cast<Option>(i));
        EXPECT_TRUE(names.emplace(info.keyword).second) << info.keyword;
        EXPECT_TRUE(info.flag().empty() || names.insert(info.flag()).second) << info.keyword;
        EXPECT_TRUE(info.help.ends_with('.')) << info.keyword;
    }
}

TEST(Options, ARowStoresItsValueInItsMember) {
    Rules rules;  // NOLINT(misc-const-correctness): `store` changes it
    find_option<Rules>("turn_cost")->store(rules, 2.5);
    find_option<Rules>("inflate")->store(rules, std::vector{1.0, 3.0});
    find_option<Rules>("cut_corners")
        ->store(rules, option_info(Option::cut_corners).find_choice("one-wall").value_or(detail::Choice{}));
    EXPECT_EQ(rules, (Rules{.cut_corners = CutCorners::one_wall, .turn_cost = 2.5, .inflate = Inflation{1, 3, 2}}));
    EXPECT_EQ(find_option<Rules>("cut-corners"), nullptr);
    EXPECT_EQ(find_option<MapQuery>("turn_cost"), nullptr);
}

TEST(Options, EachNameOfMovesStandsForTheMovesOfThatName) {
    const auto& row = *find_option<Rules>("moves");
    for (const std::string_view name : row.choices) {
        Rules rules;  // NOLINT(misc-const-correctness): `store` changes it
        row.store(rules, row.find_choice(name).value_or(detail::Choice{}));
        const Moves moves = rules.moves.value_or(Moves::offsets);
        EXPECT_EQ(name < "a" ? std::to_string(static_cast<int>(moves)) : std::string(to_string(moves)), name);
    }
}

}  // namespace
}  // namespace mazepath::test
