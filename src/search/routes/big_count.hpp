// A whole number of any size that can only be added to and printed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazepath::detail::search::routes {

class BigCount {
public:
    explicit BigCount(std::uint32_t value) : limbs_{value} {}

    BigCount& operator+=(const BigCount& other) {
        if (limbs_.size() < other.limbs_.size()) limbs_.resize(other.limbs_.size());
        std::uint64_t carry = 0;
        for (std::size_t i = 0; i < limbs_.size(); ++i) {
            const std::uint64_t sum = limbs_[i] + (i < other.limbs_.size() ? other.limbs_[i] : 0) + carry;
            carry = sum >= base ? 1 : 0;
            limbs_[i] = sum - carry * base;
        }
        if (carry != 0) limbs_.push_back(carry);
        return *this;
    }

    [[nodiscard]] std::string decimal() const {
        std::string text = std::to_string(limbs_.back());
        // Adding the base keeps a limb's leading zeros.
        for (std::size_t i = limbs_.size() - 1; i-- > 0;) text += std::to_string(base + limbs_[i]).substr(1);
        return text;
    }

private:
    // A power of ten, so that printing needs no division.
    static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

    // The least significant first.
    std::vector<std::uint64_t> limbs_;
};

}  // namespace mazepath::detail::search::routes
