// Building, using and storing indexes.
#include <sstream>

#include "handles.hpp"

using namespace mazepath;
using namespace mazepath::c;

mazepath_code mazepath_build_index(mazepath_solver* solver, uint64_t max_bytes, mazepath_index** index) {
    return answer(index,
                  [&] { return new mazepath_index{required(solver).solver.build_index(max_bytes, solver->control)}; });
}

mazepath_code mazepath_use_index(mazepath_solver* solver, const mazepath_index* index) {
    return guarded([&] { required(solver).solver.use_index(required(index).index); });
}

mazepath_code mazepath_write_index(const mazepath_index* index, const mazepath_bytes** bytes) {
    return answer(bytes, [&] {
        std::ostringstream out;
        out.exceptions(std::ios::badbit);
        required(index).index.write(out);
        return new_bytes(std::move(out).str());
    });
}

mazepath_code mazepath_read_index(const void* bytes, size_t count, mazepath_index** index) {
    return answer(index, [&] {
        std::istringstream input(text_at(bytes, count));
        return new mazepath_index{Index::read(input)};
    });
}

void mazepath_free_index(mazepath_index* index) { delete index; }
