#include "core/placement.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>

#include "core/process/affinity.hpp"
#include "core/process/lock.hpp"

namespace hyla {
namespace {

std::istringstream read(const char* variable) {
  const char* const value = secure_getenv(variable);
  return std::istringstream(value != nullptr ? value : "");
}

// The number in an environment variable, or -1 if it holds none.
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

// The request reads like "2" or "volta:2". Returns 0 if there is none.
int slurm_gpus_per_task() {
  const std::string request = read("SLURM_GPUS_PER_TASK").str();
  return std::atoi(request.c_str() + (request.rfind(':') + 1));
}

}  // namespace

Placement Placement::from_environment() {
  const int gpus = std::max(number_in("SLURM_GPUS_ON_NODE"), 0);
  const int tasks = slurm_tasks_here();
  // Slurm comes last, since mpirun inside a job inherits variables that describe only its daemons.
  for (const Placement told : {
           Placement{number_in("OMPI_COMM_WORLD_LOCAL_RANK"), number_in("OMPI_COMM_WORLD_LOCAL_SIZE"), gpus},
           Placement{number_in("MPI_LOCALRANKID"), number_in("MPI_LOCALNRANKS"), gpus},
           Placement{number_in("SLURM_LOCALID"), tasks,
                     slurm_gpus_per_task() > 0 ? std::max(gpus, tasks) : gpus},
       }) {
    if (told.rank >= 0 && told.rank < told.ranks) return told;
  }
  return {};
}

Index Placement::cores() const {
  Index count = made_once([] { return Index(sysconf(_SC_NPROCESSORS_ONLN)); }) / ranks;
  const cpu_set_t given = process_cores();
  if (CPU_COUNT(&given) > 0) count = std::min<Index>(count, CPU_COUNT(&given));
  return std::max<Index>(count, 1);
}

Index Placement::ranks_per_gpu(int visible_gpus) const {
  return divide_up(ranks, std::max({gpus, visible_gpus, 1}));
}

}  // namespace hyla
