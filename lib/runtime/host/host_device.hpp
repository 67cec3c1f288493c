// What tests can make the host executor do.
#pragma once

#include <cstdint>
#include <optional>

namespace hyla {

// Holds work back and runs it in a seeded random order, and fills new memory with NaN. A call without a seed
// turns both off.
void shuffle_host_device(std::optional<std::uint64_t> seed);

// Makes the k-th allocation from now fail, counted from 1, or none if k is 0. Returns what was left of the
// previous countdown.
std::int64_t fail_host_allocation(std::int64_t k);
// The same for copies.
std::int64_t fail_host_transfer(std::int64_t k);

}  // namespace hyla
