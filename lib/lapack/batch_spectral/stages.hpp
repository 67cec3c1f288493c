// The stages of DecomposeSmall, written once for both executors. Each is a struct that one team runs for
// each index, with some room of its own in fast memory. batch/team_routines.hpp explains teams and squads.
//
//   Reduce         a team for each matrix reduces it to tridiagonal or bidiagonal form
//   SolveSeparated a thread for each value finds it and its vector. Success skips the next two
//   Record         one thread for each matrix iterates on that form, and records its rotations
//   Rotate         a thread for each row of the vectors applies them
//   BackTransform  a few threads for a few columns of the vectors apply the reflectors
//
// Rotate goes on iterating where the record ends. So a full record costs only time, and small matrices need
// none.
#pragma once

#include <bit>

#include "lapack/batch_spectral/iteration.hpp"
#include "lapack/batch_spectral/reduction.hpp"
#include "lapack/batch_spectral/separated.hpp"

namespace hyla::batch {

template <class N>
struct Reduce {
  Workspace<RealOf<N>> space;
  StridedBatch<N> a;
  int sums;
  int entries;

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index k, std::byte* room) const {
    Reduction<N, Team> reduction(team, space, k, reinterpret_cast<N*>(room), sums, entries);
    reduction.load(a[k]);
    space.sides == 1 ? reduction.tridiagonalize() : reduction.bidiagonalize();
  }
};

// In the record, a sweep's rotations follow an entry that holds its first column and its signed length.
template <class R>
struct Record {
  Workspace<R> space;

  Index room_bytes() const { return Index{2} * space.order * Index(sizeof(R)); }

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index k, std::byte* room) const {
    if (space.notes_of(k).is_solved != 0) return;
    R* const diagonals = reinterpret_cast<R*>(room);
    const int entries = 2 * space.order - 1;
    team.visit(0, entries, [&](int i) { diagonals[i] = space.diagonals_of(k)[i]; });
    Iteration<R, Team> iteration(team, diagonals, space.order, space.sides);
    Rotation<R>* const record = space.record_of(k);
    int filled = 0;
    while (filled + space.vector_rows <= space.record_length) {
      const Sweep sweep = iteration.advance(record + filled + 1);
      if (sweep.length == 0) break;
      if (team.rank() == 0) record[filled] = {R(sweep.first), R(sweep.step * sweep.length)};
      filled += 1 + space.sides * sweep.length;
    }
    team.visit(0, entries, [&](int i) { space.diagonals_of(k)[i] = diagonals[i]; });
    if (team.rank() == 0) space.notes_of(k).recorded = filled;
  }
};

// A team holds a slab of the vectors' rows. It also sorts, and the team of the first slab stores the values.
template <class R>
struct Rotate {
  Workspace<R> space;
  StridedBatch<R> values;
  Int* info;
  int slab_rows;

  constexpr int slabs() const { return slab_rows == 0 ? 1 : int(divide_up(space.vector_rows, slab_rows)); }
  Index room_bytes() const { return Index(2 * space.sides + 2 + slab_rows) * space.order * Index(sizeof(R)); }

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index index, std::byte* room) const {
    const Index k = index / slabs();
    const Notes notes = space.notes_of(k);
    if (notes.is_solved != 0) return;
    const int n = space.order;
    const int top = int(index % slabs()) * slab_rows;
    auto* const rotations = reinterpret_cast<Rotation<R>*>(room);
    R* const diagonals = reinterpret_cast<R*>(rotations + space.sides * n);
    const Strided<R, int> slab{diagonals + 2 * n, std::min(slab_rows, space.vector_rows - top), n, 1,
                               slab_rows};
    team.visit(0, 2 * n - 1, [&](int i) { diagonals[i] = space.diagonals_of(k)[i]; });
    team.visit(0, slab.rows, [&](int i) {
      for (int j = 0; j < n; j++) slab(i, j) = (top + i) % n == j ? 1 : 0;
    });
    const auto apply = [&](Sweep sweep) {
      team.visit(0, slab.rows, [&](int i) {
        rotate_row(&slab(i, sweep.first), sweep.step * slab_rows, sweep.length,
                   rotations + (top + i < n ? 0 : 1));
      });
    };

    const Rotation<R>* const record = space.record_of(k);
    Rotation<R> header = notes.recorded > 0 ? record[0] : Rotation<R>{};
    for (int read = 0; read < notes.recorded;) {
      const int length = int(header.s);
      const Sweep sweep{int(header.c), length < 0 ? -1 : 1, length < 0 ? -length : length};
      const Rotation<R>* const turns = record + read + 1;
      read += 1 + space.sides * sweep.length;
      if (read < notes.recorded) header = record[read];
      const auto own = [&](int t) { return team.rank() + t * team.size(); };
      loading_ahead((space.sides * sweep.length - team.rank() + team.size() - 1) / team.size(),
                    [&](int t) { return turns[own(t)]; },
                    [&](int t, Rotation<R> turn) { rotations[own(t)] = turn; });
      apply(sweep);
    }
    Iteration<R, Team> iteration(team, diagonals, n, space.sides);
    for (Sweep sweep; (sweep = iteration.advance(rotations)).length > 0;) apply(sweep);

    const bool is_valid = notes.is_finite != 0 && iteration.has_converged();
    const R validity = is_valid ? 1 : std::numeric_limits<R>::quiet_NaN();
    // Eigenvalues rise, and singular values fall.
    const auto key = [&](int j) { return space.sides == 1 ? diagonals[j] : -std::fabs(diagonals[j]); };
    R* const places = diagonals + n;
    team.visit(0, n, [&](int j) {
      int place = 0;
      for (int other = 0; other < n; other++)
        place += (key(other) == key(j) ? other < j : key(other) < key(j));
      places[j] = R(place);
      const R value = space.sides == 1 ? diagonals[j] : std::fabs(diagonals[j]);
      if (top == 0) values[k](place) = validity * std::ldexp(value, -notes.exponent);
    });
    team.visit(0, slab.rows, [&](int i) {
      for (int j = 0; j < n; j++) {
        const R sign = top + i >= n && diagonals[j] < 0 ? -validity : validity;
        space.rotated_of(k)(top + i, int(places[j])) = sign * slab(i, j);
      }
    });
    if (top == 0 && team.rank() == 0) info[k] = is_valid ? 0 : 1;
  }

 private:
  HYLA_ANYWHERE void rotate_row(R* row, int step, int length, const Rotation<R>* turns) const {
    struct Turn {
      Rotation<R> by;
      R next;
    };
    const int sides = space.sides;
    R carried = row[0];
    loading_ahead(
        length,
        [&](int i) {
          return Turn{turns[i * sides], row[(i + 1) * step]};
        },
        [&](int i, Turn turn) {
          row[i * step] = turn.by.c * carried + turn.by.s * turn.next;
          carried = turn.by.c * turn.next - turn.by.s * carried;
        });
    row[length * step] = carried;
  }
};

// A team holds a few columns. Each thread keeps to its own rows, so the team needs no barrier. One pass
// applies a reflector, and multiplies by the next.
template <class N>
struct BackTransform {
  static constexpr int width = sizeof(N) > 8 ? 2 : 4;

  Workspace<RealOf<N>> space;
  StridedBatch<N> left;
  StridedBatch<N> right;

  constexpr int left_teams() const { return int(divide_up(left.first.cols, width)); }
  constexpr int teams() const { return left_teams() + int(divide_up(right.first.cols, width)); }

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index index, std::byte* room) const {
    using R = RealOf<N>;
    const Index k = index / teams();
    const int place = int(index % teams());
    const int side = place < left_teams() ? 0 : 1;
    const int first = (place - side * left_teams()) * width;
    const int n = space.order;
    const Strided<N, int> reflectors = space.template reflectors_of<N>(k, side);
    const N* const taus = space.template taus_of<N>(k, side);
    const Strided<N, int> columns{reinterpret_cast<N*>(room), reflectors.rows, width, 1, reflectors.rows};
    const auto own_rows = [&](int from, auto each) {
      HYLA_UNROLL_BY(4)
      for (int i = from + ((team.rank() - from) & (team.size() - 1)); i < columns.rows; i += team.size())
        each(i);
    };
    const R one = space.notes_of(k).is_finite != 0 ? 1 : std::numeric_limits<R>::quiet_NaN();
    own_rows(0, [&](int i) {
      for (int c = 0, j = first; c < width; c++, j++)
        columns(i, c) = N(i < n && j < n ? space.rotated_of(k)(side * n + i, j) : one * R(i == j));
    });

    N weights[width] = {};
    for (int r = n - 1 - space.first_row(side); r >= -1; r--) {
      const int top = r + space.first_row(side);
      const bool has_earlier = top + 1 < n;
      const N tau = r >= 0 ? taus[r] : N(0);
      N dots[width] = {};
      own_rows(std::max(top, 0), [&](int i) {
        const N earlier = has_earlier && i > top ? reflectors(i, r + 1) : N(0);
        const N next = r >= 0 ? conjugate(reflectors(i, r)) : N(0);
        for (int c = 0; c < width; c++)
          dots[c] = dots[c] + next * (columns(i, c) = columns(i, c) - earlier * weights[c]);
      });
      team.sum_each(dots);
      for (int c = 0; c < width; c++) weights[c] = tau * dots[c];
    }
    const Strided<N> result = (side == 0 ? left : right)[k];
    own_rows(0, [&](int i) {
      for (int c = 0; c < width && first + c < result.cols; c++) result(i, first + c) = columns(i, c);
    });
  }
};

// How a stage is started. `team` is a power of two, and the host takes 1 in its place.
struct Teams {
  Index count;
  int team;
  Index room_bytes;
};

constexpr int warp_threads = 32;

inline int team_for(Index work, int most) {
  return int(std::bit_ceil(unsigned(std::clamp<Index>(work, 1, most))));
}

// All stages but the last. `a` is tall, or the lower triangle.
template <Scalar T, class Run>
void reduce_and_solve(const SpectralBatch<T>& problem, const Workspace<Real<T>>& space,
                      StridedBatch<Number<T>> a, Index most_room, Run run) {
  using N = Number<T>;
  using R = Real<T>;
  const int m = space.rows;
  const int n = space.order;
  // Much of a reduction is one squad's work. So a team takes no more of an SM's threads than of its memory.
  const Index share = std::bit_floor(std::size_t(1280 * Index{m} * n * Index(sizeof(N)) / most_room));
  int reducers =
      m <= warp_threads ? team_for(m, warp_threads) : std::max(warp_threads, team_for(share, 1024));
  if (problem.is_lone && n > 8) reducers = team_for(Index{m} * n / 4, 256);
  const Index room_entries = most_room / Index(sizeof(N)) - Index{4} * m;
  const bool fits = std::max(reducers, m) + (m | 1) * n <= room_entries;
  const int sums = std::max({reducers, m, !fits && problem.is_svd ? most_groups * n : 0});
  const int entries = int(std::min<Index>(Index{m | 1} * n, room_entries - sums));
  run(Teams{problem.count, reducers, (4 * m + sums + entries) * Index(sizeof(N))},
      Reduce<N>{space, a, sums, entries});

  const StridedBatch<R> values(problem.values);
  Int* const info = problem.info.first.stored.data;
  if (space.tries_separated) {
    const SolveSeparated<R> separated{space, values, info};
    run(Teams{problem.count, team_for(n, 512), separated.room_bytes()}, separated);
  }

  // Only one thread of a team sweeps. So if the problems are many, a warp takes several.
  const int sweepers =
      team_for(std::min<Index>(n, std::max<Index>(n / 16, (1 << 14) / problem.count)), warp_threads);
  if (space.record_length > 0) {
    const Record<R> record{space};
    run(Teams{problem.count, sweepers, record.room_bytes()}, record);
  }

  Rotate<R> rotate{space, values, info,
                   problem.has_vectors() ? team_for(space.vector_rows, warp_threads) : 0};
  while (rotate.room_bytes() > most_room) rotate.slab_rows /= 2;
  run(Teams{problem.count * rotate.slabs(), problem.has_vectors() ? rotate.slab_rows : sweepers,
            rotate.room_bytes()},
      rotate);
}

// run(teams, stage) starts a stage. A team can have up to `most_room` bytes.
template <Scalar T, class Run>
void run_stages(const DecomposeSmall<T>& operation, Index most_room, Run run) {
  using N = Number<T>;
  const SpectralBatch<T>& problem = operation.problem;
  const Workspace<Real<T>> space{SpectralLayout(problem), operation.workspace};
  StridedBatch<N> a(problem.a);
  StridedBatch<N> left(problem.u);
  StridedBatch<N> right(problem.vt);
  right.first = right.first.transposed();
  if (a.first.rows < a.first.cols) {
    a.first = a.first.transposed();
    std::swap(left, right);
  }
  // As in LAPACK, an upper triangle is reduced from its end.
  if (!problem.is_svd && problem.uplo == Uplo::upper) {
    a.first = a.first.upside_down().mirrored();
    if (problem.has_vectors()) left.first = left.first.upside_down();
  }

  if (operation.stages != SpectralStages::back_transform) reduce_and_solve(problem, space, a, most_room, run);
  if (operation.stages == SpectralStages::before_back_transform || !problem.has_vectors()) return;
  const BackTransform<N> back{space, left, right};
  const int team = team_for(space.rows / (problem.is_lone ? 1 : 16), warp_threads);
  run(Teams{problem.count * back.teams(), team, Index{space.rows} * back.width * Index(sizeof(N))}, back);
}

}  // namespace hyla::batch
