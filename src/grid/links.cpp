#include "mazepath/links.hpp"

#include <algorithm>

namespace mazepath {

std::vector<Link> Links::list() const {
    std::vector<Link> links;
    links.reserve(count_);
    for (const auto& [from, exits] : exits_) {
        for (const auto& [to, cost] : exits) links.push_back({from, to, cost});
    }
    std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.from, link.to); });
    return links;
}

void Links::add(const Link& link) {
    sieve_.resize(sieve_size);
    const auto [exit, is_new] = exits_[link.from].emplace(link.to, link.cost);
    exit->second = std::min(exit->second, link.cost);
    if (!is_new) return;
    ++sieve_[sieve_hole(link.from)];
    ++count_;
}

bool Links::remove(Place from, Place to) {
    const auto exits = exits_.find(from);
    if (exits == exits_.end() || exits->second.erase(to) == 0) return false;
    if (exits->second.empty()) exits_.erase(exits);
    --sieve_[sieve_hole(from)];
    --count_;
    return true;
}

}  // namespace mazepath
