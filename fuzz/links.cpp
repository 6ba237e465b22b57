// Fuzzes the readers of links, of points and of queries, on a map with floors or without.
#include <sstream>

#include "fuzz.hpp"
#include "mazepath/trips.hpp"

void fuzz::run(std::string_view bytes) {
    const std::uint8_t kind = take_byte(bytes);
    mazepath::Map map{.grid = mazepath::Grid(9, 12)};
    if (kind % 2 == 1) map.split_into_floors(3);
    std::istringstream input{std::string(bytes)};
    if (kind / 2 % 2 == 1) {
        mazepath::TripReader reader(input, map);
        for (std::size_t calls = 0; reader.next(); ++calls) require(calls <= bytes.size());
        return;
    }
    if (kind / 8 % 2 == 1) return require(mazepath::detail::read_places(input, map, {}, 50).size() <= 50);
    read_links(input, map);
    for (const mazepath::Link& link : map.links.list())
        require(map.contains(link.from) && map.contains(link.to) && link.cost >= 0);
}
