// Safe interval path planning (SIPP; Phillips and Likhachev, 2011): one agent's quickest path around all the others.
//
// It is A* whose states are the gaps between the stays on a node. The earliest arrival in a gap is the best, because
// the agent can wait there.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "mapf/distance_table.hpp"
#include "mapf/effort.hpp"
#include "mapf/timetable.hpp"

namespace mazepath::detail::mapf {

class Sipp {
public:
    /// The arguments must outlive it, and no other search may use the timetable.
    Sipp(const Roadmap& roadmap, Timetable& timetable, Random& random)
        : roadmap_(roadmap), timetable_(timetable), random_(random) {}

    /// The path collides with none in the timetable. It is empty if it would arrive after `latest`.
    [[nodiscard]] Path find_path(Node start, const DistanceTable& distances, Tick latest, Effort& effort);

private:
    // An arrival in the gap before a stay.
    struct Visit {
        Timetable::Stay* gap = nullptr;
        Node node = no_node;
        Tick tick = 0;
        Tick distance = 0;
        std::uint32_t parent = 0;
        // The next visit in its bucket.
        std::uint32_t below = 0;
        bool has_gone_nearer = false;
    };

    void begin(Tick latest);
    void expand(std::uint32_t number, const DistanceTable& distances);
    void step(std::uint32_t parent, Node to, Tick distance);
    void reach(const Visit& visit);
    void enqueue(std::uint32_t number, Tick tick);
    [[nodiscard]] Path path_to(std::uint32_t last) const;

    const Roadmap& roadmap_;
    Timetable& timetable_;
    Random& random_;

    // The first visit is unused.
    std::vector<Visit> visits_;
    // The last visit that was put in each bucket, or 0. Those before `bucket_` are empty.
    std::vector<std::uint32_t> buckets_;
    Tick bucket_ = 0;
    // A gap that was reached at tick t has the label `top_label_` - t, which is above the labels of earlier searches.
    std::uint32_t top_label_ = 0;
    // The bounds on the time of arrival.
    Tick earliest_ = 0;
    Tick latest_ = 0;
};

}  // namespace mazepath::detail::mapf
