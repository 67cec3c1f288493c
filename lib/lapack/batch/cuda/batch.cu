// Chooses the kernel for a batch, and holds the general one, which runs any routine. In that, a team owns a
// matrix: a few lanes of a warp if it is small, and else the whole block. The matrix and its right-hand sides
// stay in shared memory if they fit. team_routines.hpp explains teams and squads.
#include <bit>

#include "lapack/batch/cuda/team.cuh"

namespace hyla::cuda {
namespace {

constexpr int most_threads = 512;

template <class N>
__global__ __launch_bounds__(most_threads) void batch_kernel(const batch::Operands<N> in, int team_size,
                                                             int squad_size, Room room, bool writes_a,
                                                             bool only_lower) {
  extern __shared__ double2 shared[];
  const BatchTeam team(team_size, squad_size);
  const Index k = team.problem();
  if (k >= in.count) return;
  N* const work = reinterpret_cast<N*>(shared) + Index(team.place()) * room.entries();
  const Strided<N> a = in_room(in.a[k], work + room.work, room.a);
  const Strided<N> b = in_room(in.b[k], work + room.work + room.a, room.b);
  copy(team, in.a[k], a);
  copy(team, in.b[k], b);
  const Int info = batch::TeamRoutines<N, BatchTeam>(team, work).run(in, k, a, b);
  if (team.rank() == 0 && in.info != nullptr) in.info[k] = info;
  if (writes_a) copy(team, a, in.a[k], only_lower);
  copy(team, b, in.b[k]);
}

template <Scalar T>
void run_by_teams(const Gpu& gpu, const BatchProblem<T>& problem) {
  using N = Number<T>;
  const batch::Operands<N> in(problem);
  const int longest = std::max({in.a.first.rows, in.a.first.cols, 4});
  // Teams grow with the memory that they hold, so that an SM is filled either way.
  const Index wanted = std::clamp<Index>((problem.a.entries() + problem.b.entries()) * Index(sizeof(N)) / 256,
                                         warp_size, most_threads);
  int team = int(std::bit_ceil(unsigned(longest > warp_size ? wanted : longest)));
  // A small team has a thread for each column, and so needs no help with one.
  int squad = longest > warp_size ? warp_size / (longest > 256 ? 1 : 2) : 1;
  // If each matrix can have an SM, only latency counts.
  if (in.count <= gpu.card.multiprocessors) {
    team = int(std::bit_ceil(unsigned(std::min(int{most_threads}, 16 * std::max(longest, in.b.first.cols)))));
    squad = int(std::bit_ceil(unsigned(std::clamp(longest / 2, 4, longest > 64 ? warp_size : 16))));
  }
  const int threads = std::max(team, small_teams_threads);
  const int teams = threads / team;

  const Room room = Room{int(batch::work_entries(in, team))}.with_operands(
      in, gpu.card.shared_bytes / teams / Index(sizeof(N)));
  allow_shared_bytes(batch_kernel<N>, gpu.card.shared_bytes);
  launch(gpu, batch_kernel<N>,
         {divide_up(in.count, teams), threads, room.entries() * Index(sizeof(N)) * teams}, in, team, squad,
         room, problem.writes_a(), problem.stores_triangle());
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void BatchProblem<T>::on_gpu(const Gpu& gpu) const {
  constexpr Index most_blocks = Index{1} << 30;
  for_each_piece({0, count}, most_blocks, [&](Range range) {
    const BatchProblem<T> part = this->part(range);
    if (lu_by_blocks(gpu, part)) return;
    // The kernel for order 128 takes nearly as long at 65.
    const Index order = part.a.first.rows();
    if (part.writes_pivots() && order > 64 && order <= 112 && run_by_slabs(gpu, part)) return;
    if (lu_in_registers(gpu, part) || cholesky_in_registers(gpu, part) || invert_in_registers(gpu, part) ||
        qr_in_registers(gpu, part) || cholesky_by_tiles(gpu, part) || run_by_slabs(gpu, part))
      return;
    if (part.routine != BatchRoutine::getrs || !solve_in_registers(gpu, part)) run_by_teams(gpu, part);
  });
}

HYLA_INSTANTIATE_ON_GPU(BatchProblem);

}  // namespace hyla
