// What tests can make the host executor do.
#pragma once

#include <cstdint>
#include <optional>

namespace hyla {

// Holds work back and runs it in a seeded random order; fills new memory with NaN. No seed: stop.
void shuffle_host_device(std::optional<std::uint64_t> seed);

// Fails the k-th allocation from now, counted from 1. 0: none. Returns how many were left of the last k.
std::int64_t fail_host_allocation(std::int64_t k);
// The same for copies.
std::int64_t fail_host_transfer(std::int64_t k);

}  // namespace hyla
