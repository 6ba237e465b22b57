#include "mazepath/links.hpp"

#include <algorithm>
#include <atomic>

namespace mazepath {
namespace {

std::uint64_t new_links_version() {
    static std::atomic<std::uint64_t> versions{0};
    return ++versions;
}

}  // namespace

std::vector<Link> Links::list() const {
    std::vector<Link> links;
    links.reserve(count_);
    for (const auto& [from, exits] : exits_.ends) {
        for (const auto& [to, cost] : exits) links.push_back({from, to, cost});
    }
    std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.from, link.to); });
    return links;
}

void detail::LinkStorage::add(Place from, Place to, double cost) {
    version_ = new_links_version();
    entrances_.add(to, from, cost);
    if (exits_.add(from, to, cost)) ++count_;
}

bool detail::LinkStorage::remove(Place from, Place to) {
    if (!exits_.remove(from, to)) return false;
    --count_;
    version_ = new_links_version();
    return entrances_.remove(to, from);
}

bool detail::LinkStorage::Table::add(Place place, Place other, double cost) {
    counts.resize(buckets);
    const auto [end, is_new] = ends[place].emplace(other, cost);
    end->second = std::min(end->second, cost);
    if (is_new) ++counts[bucket_of(place)];
    return is_new;
}

bool detail::LinkStorage::Table::remove(Place place, Place other) {
    const auto found = ends.find(place);
    if (found == ends.end() || found->second.erase(other) == 0) return false;
    if (found->second.empty()) ends.erase(found);
    --counts[bucket_of(place)];
    return true;
}

}  // namespace mazepath
