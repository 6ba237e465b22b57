// Runs a peer: any program that speaks the protocol of the Grid-Based Path Planning Competition (GPPC).
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "mazepath/query.hpp"

namespace bench {

struct PeerRun {
    /// The mean for a query, by the peer's own clock around each one.
    double microseconds = 0;
    /// The form of the peer's paths: `cells`, or `turns` for any sparser waypoints.
    mazepath::PathForm form = mazepath::PathForm::cells;
};

/// One peer on one Moving AI map. Throws `std::runtime_error` if the peer fails.
class Peer {
public:
    /// Has the peer preprocess the map, in a scratch folder. If `cache` names a folder, the work is done there
    /// and kept, and is not done again until the program or the map changes.
    Peer(const std::filesystem::path& program, const std::filesystem::path& map,
         const std::filesystem::path& cache = {});
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer();

    [[nodiscard]] std::string name() const { return program_.filename().string(); }
    [[nodiscard]] double preprocessing_seconds() const { return seconds_; }
    [[nodiscard]] std::uint64_t stored_bytes() const;

    /// Has the peer answer each query of a scenario once, and checks each length against the scenario's.
    [[nodiscard]] PeerRun run(const std::filesystem::path& scenario) const;

private:
    void call(const std::string& mode, const std::filesystem::path& scenario) const;

    std::filesystem::path program_;
    std::filesystem::path map_;
    std::filesystem::path folder_;
    bool cached_;
    double seconds_ = 0;
};

}  // namespace bench
