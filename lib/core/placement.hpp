#pragma once

#include "core/scalar.hpp"

namespace hyla {

// This process among the MPI ranks of its node, as its launcher tells it.
struct Placement {
  int rank = 0;
  int ranks = 1;
  // How many GPUs those ranks have together, if Slurm tells. Each may see only its own.
  int gpus = 0;

  // The process counts as the only rank, unless the variables of Open MPI, MPICH or Slurm say otherwise.
  static Placement from_environment();

  // The cores that the process was given, but no more than the rank's part of the node's.
  Index cores() const;

  // How many ranks share a GPU, if this process sees so many GPUs.
  Index ranks_per_gpu(int visible_gpus) const;
};

}  // namespace hyla
