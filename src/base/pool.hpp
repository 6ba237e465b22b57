// A pool of objects, from which each thread borrows its own.
#pragma once

#include <atomic>
#include <memory>

namespace mazepath::detail::inline base {

/// The pool has no lock, because a forked process could inherit a lock that is held. It only grows, and must outlive
/// its leases.
template <class Item>
class Pool {
    struct Slot {  // NOLINT(clang-analyzer-optin.performance.Padding): see below
        Slot() = default;
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;
        ~Slot() { delete next.load(); }

        std::atomic<Slot*> next = nullptr;
        // This flag has its own cache line, since other threads read `next`.
        alignas(64) std::atomic<bool> is_taken = false;
        std::unique_ptr<Item> item;
    };
    struct Release {
        Slot* slot;
        void operator()(Item* /*item*/) const { slot->is_taken.store(false, std::memory_order_release); }
    };

public:
    using Lease = std::unique_ptr<Item, Release>;

    /// Lends the first free item whose number is `worker` or higher, so that each worker usually gets the same item. If
    /// a new item is needed, it is made from the arguments.
    template <class... Arguments>
    [[nodiscard]] Lease lease(unsigned worker, const Arguments&... arguments) {
        Slot* slot = after(first_);
        for (unsigned i = 0; i < worker || slot->is_taken.exchange(true, std::memory_order_acquire); ++i)
            slot = after(slot->next);
        try {
            if (!slot->item) slot->item = std::make_unique<Item>(arguments...);
        } catch (...) {
            Release{slot}(nullptr);
            throw;
        }
        return Lease(slot->item.get(), {slot});
    }

    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() { delete first_.load(); }

private:
    static Slot* after(std::atomic<Slot*>& link) {
        Slot* slot = link.load();
        if (slot != nullptr) return slot;
        auto added = std::make_unique<Slot>();
        return link.compare_exchange_strong(slot, added.get()) ? added.release() : slot;
    }

    std::atomic<Slot*> first_ = nullptr;
};

}  // namespace mazepath::detail::inline base
