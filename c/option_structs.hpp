// The C structs of options as the library's own. Each may be null, or of an earlier release's size.
#pragma once

#include <vector>

#include "boundary.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/mapf.hpp"
#include "mazepath/query.hpp"
#include "mazepath/read.hpp"

namespace mazepath::c {

[[nodiscard]] std::vector<Place> to_cpp(mazepath_places places);
[[nodiscard]] ReadOptions to_cpp(const mazepath_read_options* options);
[[nodiscard]] GenerateOptions to_cpp(const mazepath_generate_options* options);
[[nodiscard]] MapRules to_cpp(const mazepath_rules* rules);
[[nodiscard]] unsigned threads_of(const mazepath_rules* rules);
[[nodiscard]] MapQuery to_cpp(const mazepath_query* query, const Map& map);
[[nodiscard]] MapfOptions to_cpp(const mazepath_mapf_options* options, const mazepath_rules* rules);

}  // namespace mazepath::c
