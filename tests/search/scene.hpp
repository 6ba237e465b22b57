// Seeded random grids, rules and queries, and the check of an answer against the oracle.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {

/// An open area with boxes of wall, at most `largest` cells a side.
Grid random_blocks(Random& random, int width, int height, int largest);
/// Any of: rubble of any density, blocks, a maze with loops. Widths gather around word boundaries.
Grid random_walls(Random& random);
/// A maze of about the given size, cropped so that its lattice has any phase, with some rooms and doors blocked.
Grid random_lattice(Random& random, int side);
/// Opens the given number of random cells.
void add_flaws(Random& random, Grid& grid, int count);
/// Gives each open cell a cost, by `kind` modulo 5: small whole numbers, reals, many zeros, a vast range, a few
/// expensive cells.
void add_random_costs(Random& random, Grid& grid, int kind);
GridRules random_rules(Random& random);
/// Square ones, oblong ones, or those of longitude and latitude for up to 200 rows.
GridRules with_random_cells(Random& random, GridRules rules);
/// One or several starts and goals, or an edge. There must be a usable cell.
Query random_ends(Random& random, const Oracle& oracle);

/// The query's goals and the cells of its edges, walls too.
std::vector<Point> all_goals(const Grid& grid, const Query& query);
bool is_close(double a, double b);
int count_turns(const std::vector<Point>& cells);

/// Whether the status, the cost, the ends and the path are right for a query with any options.
testing::AssertionResult is_right(const Grid& grid, const Oracle& oracle, const Query& query, const Result& result);

}  // namespace mazepath::test
