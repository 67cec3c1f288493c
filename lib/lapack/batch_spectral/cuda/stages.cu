// Runs the stages of stages.hpp. A block is one large team or several small ones, and a team owns one index.
#include "lapack/batch/cuda/team.cuh"
#include "lapack/batch_spectral/stages.hpp"

namespace hyla::cuda {
namespace {

template <class Stage, int MostThreads>
__global__ __launch_bounds__(MostThreads) void stage_kernel(const Stage stage, Index count, int team_size,
                                                            int room_bytes) {
  extern __shared__ double2 rooms[];
  const BatchTeam team(team_size, min(team_size, warp_size));
  if (team.problem() < count)
    stage(team, team.problem(), reinterpret_cast<std::byte*>(rooms) + team.place() * room_bytes);
}

template <class Stage>
constexpr int most_threads_of = 128;
template <class N>
constexpr int most_threads_of<batch::Reduce<N>> = 1024;
template <class R>
constexpr int most_threads_of<batch::SolveSeparated<R>> = 512;

template <class Stage>
void launch_stage(const Gpu& gpu, batch::Teams teams, const Stage& stage) {
  Index room = round_up(teams.room_bytes, 16);
  // The teams of a warp start in different banks.
  if (teams.team < warp_size && room >= 128) room = round_up(room, 128) + std::min(16 * teams.team, 64);
  room = std::min<Index>(room, gpu.card.shared_bytes);
  // Small blocks fill an SM's shared memory best.
  const Index wanted =
      std::max<Index>(warp_size / teams.team, std::min<Index>(128 / teams.team, 16384 / room));
  const Index in_block = teams.team > warp_size ? 1 : std::min(wanted, gpu.card.shared_bytes / room);
  const auto kernel = stage_kernel<Stage, most_threads_of<Stage>>;
  allow_shared_bytes(kernel, gpu.card.shared_bytes);
  launch(gpu, kernel, {divide_up(teams.count, in_block), in_block * teams.team, in_block * room}, stage,
         teams.count, teams.team, int(room));
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

template <Scalar T>
void DecomposeSmall<T>::on_gpu(const Gpu& gpu) const {
  batch::run_stages(*this, gpu.card.shared_bytes,
                    [&](batch::Teams teams, const auto& stage) { cuda::launch_stage(gpu, teams, stage); });
}

HYLA_INSTANTIATE_ON_GPU(DecomposeSmall);

}  // namespace hyla
