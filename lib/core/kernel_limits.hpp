// What the tuning table and the kernels must agree on. Kernels include this and not the table, so that a new
// tuning entry recompiles none of them.
#pragma once

#include "core/scalar.hpp"

namespace hyla {

// The widest panel and the largest triangle that one kernel takes.
constexpr Index kernel_order = 128;
// A larger triangle goes in one launch too, if its right-hand sides have at most this many entries.
constexpr Index chained_entries = Index{1} << 18;

// The widest Hessenberg panel, and the largest window in which one block chases bulges or sorts eigenvalues.
constexpr Index schur_order = 64;

// Who factors a panel: a cluster of blocks, a cooperative grid, one launch for each column, or the CPU.
enum class PanelStrategy { cluster, cooperative, columns, cpu };

}  // namespace hyla
