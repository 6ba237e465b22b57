// What the handles of the C interface hold. Each keeps its map alive, so they may be freed in any order.
#pragma once

#include <memory>
#include <utility>

#include "mazepath/mapf.hpp"
#include "mazepath/solver.hpp"
#include "option_structs.hpp"

// NOLINTBEGIN(readability-identifier-naming): mazepath.h names them
struct mazepath_map {
    explicit mazepath_map(mazepath::Map contents);
    mazepath_map(const mazepath_map&) = delete;
    mazepath_map& operator=(const mazepath_map&) = delete;
    ~mazepath_map() = default;

    std::shared_ptr<mazepath::Map> map;
    std::string notes;
    mazepath_map_info info{};
};

struct mazepath_solver {
    std::shared_ptr<const mazepath::Map> map;
    mazepath::MapSolver solver;
    std::string warnings{};
    mazepath::Control control{};
};

struct mazepath_sliced_search {
    std::shared_ptr<const mazepath::Map> map;
    mazepath::SlicedSearch search;
};

struct mazepath_index {
    mazepath::Index index;
};

struct mazepath_crowd {
    std::shared_ptr<const mazepath::Map> map;
    mazepath::Crowd crowd;
};
// NOLINTEND(readability-identifier-naming)

namespace mazepath::c {

/// Sets `*output` to a handle of the map that `make()` returns.
template <class Make>
mazepath_code answer_with_map(mazepath_map** output, const Make& make) {
    return answer(output, [&] { return new mazepath_map(make()); });
}

inline mazepath_places lent(const std::vector<Place>& places) {
    static_assert(sizeof(mazepath_place) == sizeof(Place));
    return {reinterpret_cast<const mazepath_place*>(places.data()), places.size()};
}

inline std::vector<MapTrip> trips_at(const mazepath_place* starts, const mazepath_place* goals, std::size_t count) {
    const std::span from = items_at(starts, count);
    const std::span to = items_at(goals, count);
    std::vector<MapTrip> trips(count);
    for (std::size_t i = 0; i < count; ++i) trips[i] = {to_cpp(from[i]), to_cpp(to[i])};
    return trips;
}

inline Control control_of(mazepath_progress progress, void* user) {
    return {.progress = [=](std::uint64_t done, std::uint64_t total) {
        if (progress != nullptr && !progress(user, done, total)) throw Stopped();
    }};
}

inline void write_position(Position position, double* numbers) {
    required(numbers) = position.x;
    numbers[1] = position.y;
}

inline Image image_at(const std::uint8_t* pixels, std::int32_t width, std::int32_t height, std::int32_t channels) {
    Grid::check_size(width, height);
    if (channels < 1 || channels > 4) throw InputError("a picture has 1 to 4 channels");
    const std::span bytes = items_at(pixels, std::size_t{1} * width * height * channels);
    return {width, height, channels, {bytes.begin(), bytes.end()}};
}

}  // namespace mazepath::c
