// The MPI ranks, as a grid over i and j.
#pragma once

#include <array>

#include "box.hpp"

namespace wavefront {

// The residual's stencil reaches this far.
constexpr int halo_layers = 2;

class Ranks {
 public:
  // Starts MPI, and the destructor ends it.
  Ranks();
  ~Ranks();
  Ranks(const Ranks&) = delete;
  Ranks& operator=(const Ranks&) = delete;

  bool is_first() const { return rank_ == 0; }
  int count() const { return grid_[0] * grid_[1]; }
  int rank_on_node() const { return rank_on_node_; }
  std::array<int, 2> grid() const { return grid_; }

  // Whether each rank gets enough cells to fill its neighbours' halos.
  bool can_divide(int cells) const { return cells >= halo_layers * std::max(grid_[0], grid_[1]); }
  Box share_of(const Box& whole) const;
  bool has_neighbour(int axis, Side side) const;

  // These three wait, and do nothing towards a side without a neighbour.
  void send(int axis, Side to, const double* data, int count) const;
  void receive(int axis, Side from, double* data, int count) const;
  // Sends to one side, and receives from the other.
  void shift(int axis, Side to, const double* outgoing, double* incoming, int count) const;

  static double sum(double part);
  static void barrier();
  static void abort();

 private:
  int neighbour(int axis, Side side) const;

  int rank_ = 0;
  int rank_on_node_ = 0;
  std::array<int, 2> grid_{};
  std::array<int, 2> place_{};
};

}  // namespace wavefront
