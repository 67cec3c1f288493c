#include "ranks.hpp"

#include <mpi.h>

namespace wavefront {

Ranks::Ranks() {
  MPI_Init(nullptr, nullptr);
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &node);
  MPI_Comm_rank(node, &rank_on_node_);
  MPI_Comm_free(&node);

  // As square as can be, with the fewer cuts across the rows in memory.
  for (int p = 1; p * p <= ranks; p++)
    if (ranks % p == 0) grid_ = {p, ranks / p};
  place_ = {rank_ % grid_[0], rank_ / grid_[0]};
}

Ranks::~Ranks() { MPI_Finalize(); }

Box Ranks::share_of(const Box& whole) const {
  Box share = whole;
  for (const int axis : {0, 1}) {
    const auto start = [&](int place) { return (place * whole.size[axis] + grid_[axis] - 1) / grid_[axis]; };
    const int place = place_[axis];
    share = share.slice(axis, whole.first[axis] + start(place), start(place + 1) - start(place));
  }
  return share;
}

bool Ranks::has_neighbour(int axis, Side side) const {
  return place_[axis] != (side == lower ? 0 : grid_[axis] - 1);
}

int Ranks::neighbour(int axis, Side side) const {
  return has_neighbour(axis, side) ? rank_ + side * (axis == 0 ? 1 : grid_[0]) : MPI_PROC_NULL;
}

void Ranks::send(int axis, Side to, const double* data, int count) const {
  MPI_Send(data, count, MPI_DOUBLE, neighbour(axis, to), 0, MPI_COMM_WORLD);
}

void Ranks::receive(int axis, Side from, double* data, int count) const {
  MPI_Recv(data, count, MPI_DOUBLE, neighbour(axis, from), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

void Ranks::shift(int axis, Side to, const double* outgoing, double* incoming, int count) const {
  MPI_Sendrecv(outgoing, count, MPI_DOUBLE, neighbour(axis, to), 0, incoming, count, MPI_DOUBLE,
               neighbour(axis, opposite(to)), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

double Ranks::sum(double part) {
  MPI_Allreduce(MPI_IN_PLACE, &part, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  return part;
}

void Ranks::barrier() { MPI_Barrier(MPI_COMM_WORLD); }

void Ranks::abort() { MPI_Abort(MPI_COMM_WORLD, 1); }

}  // namespace wavefront
