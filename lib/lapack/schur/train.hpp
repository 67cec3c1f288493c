// One sweep of the small-bulge multishift QR algorithm (Braman, Byers and Mathias, 2002): LAPACK's laqr5.
//
// Each pair of shifts makes a bulge. A chain is some bulges three rows apart, and the train is several chains
// one window apart. In one round each chain moves down through its window by half of the window's order.
#pragma once

#include "core/kernel_limits.hpp"
#include "lapack/schur/windows.hpp"

namespace hyla {

constexpr Index bulges_within(Index advance) { return (advance - 1) / 3; }
constexpr Index most_bulges = bulges_within(schur_order / 2);

// Rows are counted from the top of the block that is swept. A chain's stage is its number of rounds so far.
struct Train {
  int order;    // of the block
  int advance;  // half of a window's order
  int bulges;   // in each chain
  int chains;

  constexpr int stages() const { return int(divide_up(order - 1 + 3 * bulges, advance)); }
  constexpr int rounds() const { return stages() + 2 * (chains - 1); }
  static constexpr int stage(int round, int chain) { return round - 2 * chain; }
  constexpr Range moving_chains(int round) const {
    return {round < stages() ? 0 : (round - stages()) / 2 + 1, std::min(chains, round / 2 + 1)};
  }
  constexpr Range window(int stage) const {
    return {std::max(0, (stage - 1) * advance), std::min(order, (stage + 1) * advance)};
  }
  // The first of the three rows that a bulge's reflector acts on. It acts only from row 0 to order - 2.
  constexpr int place(int stage, int step, int bulge) const {
    return stage * advance + step - 3 * (bulge + 1);
  }
};

// One round. It changes the windows alone, and writes the list of them, in which the first is the lowest.
template <Scalar T>
struct ChaseBulges {
  Matrix<T> h;
  // The block's first row, and the spans' `near`.
  Index top;
  Index near;
  Train train;
  int round;
  WindowList<T> windows;
  // For the chain that starts in this round, if any.
  std::array<std::complex<Real<T>>, 2 * most_bulges> shifts;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

namespace cuda {

// The largest window that the card's shared memory holds with its U.
Index widest_bulge_window(const Gpu& gpu, Index entry_bytes);

}  // namespace cuda
}  // namespace hyla
