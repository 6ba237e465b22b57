#include "search/sweep/relaxer.hpp"
namespace mazepath::detail::search::sweep {
std::unique_ptr<Relaxer> make_eikonal_relaxer(const graph::GridGraph&, Processor) { return {}; }
}
