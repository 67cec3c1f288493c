#pragma once

#include "core/scalar.hpp"

namespace hyla {

// This process among the MPI ranks of its node, as its launcher tells it.
struct Placement {
  int rank = 0;
  int ranks = 1;

  // Alone, unless Open MPI, MPICH or Slurm says otherwise.
  static Placement from_environment();

  // The cores that this thread may use, but no more than the rank's part of the node's.
  Index cores() const;
};

}  // namespace hyla
