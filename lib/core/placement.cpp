#include "core/placement.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>

namespace hyla {
namespace {

std::istringstream read(const char* variable) {
  const char* const value = secure_getenv(variable);
  return std::istringstream(value != nullptr ? value : "");
}

// -1 if there is none.
int number_in(const char* variable) {
  int number = 0;
  return read(variable) >> number ? number : -1;
}

// Slurm lists every node's count, as in "4(x2),3".
int slurm_tasks_here() {
  std::istringstream list = read("SLURM_STEP_TASKS_PER_NODE");
  int nodes_before = number_in("SLURM_NODEID");
  for (std::string group; nodes_before >= 0 && std::getline(list, group, ',');) {
    int tasks = -1;
    int nodes = 1;
    if (std::sscanf(group.c_str(), "%9d(x%9d)", &tasks, &nodes) < 1) break;
    if (nodes_before < nodes) return tasks;
    nodes_before -= nodes;
  }
  return -1;
}

}  // namespace

Placement Placement::from_environment() {
  // Slurm comes last, since mpirun inside a job inherits variables that describe only its daemons.
  for (const Placement told : {
           Placement{number_in("OMPI_COMM_WORLD_LOCAL_RANK"), number_in("OMPI_COMM_WORLD_LOCAL_SIZE")},
           Placement{number_in("MPI_LOCALRANKID"), number_in("MPI_LOCALNRANKS")},
           Placement{number_in("SLURM_LOCALID"), slurm_tasks_here()},
       }) {
    if (told.rank >= 0 && told.rank < told.ranks) return told;
  }
  return {};
}

Index Placement::cores() const {
  static const Index online = sysconf(_SC_NPROCESSORS_ONLN);
  Index count = online / ranks;
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    count = std::min<Index>(count, CPU_COUNT(&allowed));
  return std::max<Index>(count, 1);
}

}  // namespace hyla
