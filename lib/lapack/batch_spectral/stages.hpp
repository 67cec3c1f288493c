// The four stages of DecomposeSmall, written once for both executors. Each is a struct that one team runs for
// each index, with some room of its own in fast memory. batch/team_routines.hpp explains teams and squads.
//
//   Reduce         a team for each matrix reduces it to tridiagonal or bidiagonal form
//   Record         one thread for each matrix iterates on that form, and records its rotations
//   Rotate         a thread for each row of the vectors applies them
//   BackTransform  a few threads for each column of the vectors apply the reflectors
//
// Rotate goes on iterating where the record ends. So a full record costs only time, and small matrices need
// none.
#pragma once

#include <bit>

#include "lapack/batch_spectral/iteration.hpp"
#include "lapack/batch_spectral/reduction.hpp"

namespace hyla::batch {

template <class N>
struct Reduce {
  Workspace<RealOf<N>> space;
  StridedBatch<N> a;
  int sums;
  bool fits;

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index k, std::byte* room) const {
    Reduction<N, Team> reduction(team, space, k, reinterpret_cast<N*>(room), sums, fits);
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
    const auto apply = [&](Sweep sweep, const Rotation<R>* turns) {
      team.visit(0, slab.rows, [&](int i) {
        rotate_row(&slab(i, sweep.first), sweep.step * slab_rows, sweep.length,
                   turns + (top + i < n ? 0 : 1));
      });
    };

    const Notes notes = space.notes_of(k);
    const Rotation<R>* const record = space.record_of(k);
    for (int read = 0; read < notes.recorded;) {
      const int length = int(record[read].s);
      const Sweep sweep{int(record[read].c), length < 0 ? -1 : 1, length < 0 ? -length : length};
      const Rotation<R>* const turns = record + read + 1;
      read += 1 + space.sides * sweep.length;
      prefetch(team, record + read, std::min(1 + space.sides * sweep.length, notes.recorded - read));
      apply(sweep, turns);
    }
    Iteration<R, Team> iteration(team, diagonals, n, space.sides);
    for (Sweep sweep; (sweep = iteration.advance(rotations)).length > 0;) apply(sweep, rotations);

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
  template <class Team>
  HYLA_ANYWHERE static void prefetch([[maybe_unused]] Team team, [[maybe_unused]] const Rotation<R>* first,
                                     [[maybe_unused]] int count) {
#ifdef __CUDA_ARCH__
    constexpr int in_sector = 32 / sizeof(Rotation<R>);
    for (int i = team.rank() * in_sector; i < count; i += team.size() * in_sector)
      asm volatile("prefetch.global.L1 [%0];" : : "l"(first + i));
#endif
  }

  HYLA_ANYWHERE void rotate_row(R* entry, int step, int length, const Rotation<R>* turns) const {
    const int sides = space.sides;
    R carried = *entry;
    const auto turn = [&](Rotation<R> by, R next) {
      *entry = by.c * carried + by.s * next;
      carried = by.c * next - by.s * carried;
      entry += step;
    };
    // Several loads come before any store, so that their latencies overlap.
    constexpr int ahead = 8;
    int i = 0;
    for (; i + ahead <= length; i += ahead) {
      Rotation<R> by[ahead];
      R next[ahead];
      for (int t = 0; t < ahead; t++) {
        by[t] = turns[(i + t) * sides];
        next[t] = entry[(t + 1) * step];
      }
      for (int t = 0; t < ahead; t++) turn(by[t], next[t]);
    }
    for (; i < length; i++) turn(turns[i * sides], entry[step]);
    *entry = carried;
  }
};

// Each thread keeps to its own rows of the column, so the team needs no barrier.
template <class N>
struct BackTransform {
  Workspace<RealOf<N>> space;
  StridedBatch<N> left;
  StridedBatch<N> right;

  constexpr int columns() const { return left.first.cols + right.first.cols; }

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index index, std::byte* room) const {
    const Index k = index / columns();
    const int place = int(index % columns());
    const int side = place < left.first.cols ? 0 : 1;
    const int j = place - side * left.first.cols;
    const int n = space.order;
    const Strided<N, int> reflectors = space.template reflectors_of<N>(k, side);
    const N* const taus = space.template taus_of<N>(k, side);
    N* const column = reinterpret_cast<N*>(room);
    const auto own_rows = [&](int from, auto each) {
      for (int i = from + ((team.rank() - from) & (team.size() - 1)); i < reflectors.rows; i += team.size())
        each(i);
    };
    const bool is_finite = space.notes_of(k).is_finite != 0;
    own_rows(0, [&](int i) {
      const RealOf<N> of_identity =
          is_finite ? RealOf<N>(i == j) : std::numeric_limits<RealOf<N>>::quiet_NaN();
      column[i] = N(i < n && j < n ? space.rotated_of(k)(side * n + i, j) : of_identity);
    });
    for (int r = n - 1 - space.first_row(side); r >= 0; r--) {
      const int top = r + space.first_row(side);
      const N* const v = &reflectors(0, r);
      const N tau = taus[r];
      N dot(0);
      own_rows(top, [&](int i) { dot = dot + conjugate(v[i]) * column[i]; });
      dot = tau * team.pool(dot, [](N x, N y) { return x + y; });
      own_rows(top, [&](int i) { column[i] = column[i] - v[i] * dot; });
    }
    const Strided<N> result = (side == 0 ? left : right)[k];
    own_rows(0, [&](int i) { result(i, j) = column[i]; });
  }
};

// How a stage is started. `team` is a power of two, and the host takes 1 in its place.
struct Teams {
  Index count;
  int team;
  Index room_bytes;
};

// run(teams, stage) starts a stage. A team can have up to `most_room` bytes.
template <Scalar T, class Run>
void run_stages(const DecomposeSmall<T>& operation, Index most_room, Run run) {
  using N = Number<T>;
  using R = Real<T>;
  constexpr int warp = 32;
  const SpectralBatch<T>& problem = operation.problem;
  const Workspace<R> space{SpectralLayout(problem), operation.workspace};
  const auto team_for = [](Index work, int most) {
    return int(std::bit_ceil(unsigned(std::clamp<Index>(work, 1, most))));
  };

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

  const int m = space.rows;
  const int n = space.order;
  const int reducers = m <= warp ? team_for(m, warp) : std::max(warp, team_for(m * n / 16, 1024));
  const auto bytes_for = [&](Index entries) { return (3 * m + entries) * Index(sizeof(N)); };
  const bool fits = bytes_for(std::max(reducers, m) + (m | 1) * n) <= most_room;
  const int sums = std::max({reducers, m, !fits && problem.is_svd ? most_groups * n : 0});
  run(Teams{problem.count, reducers, bytes_for(sums + (fits ? (m | 1) * n : 0))},
      Reduce<N>{space, a, sums, fits});

  // Only one thread of a team sweeps. So if the problems are many, a warp takes several.
  const int sweepers = team_for(std::min<Index>(n, std::max<Index>(n / 16, (1 << 14) / problem.count)), warp);
  if (space.record_length > 0) {
    const Record<R> record{space};
    run(Teams{problem.count, sweepers, record.room_bytes()}, record);
  }

  Rotate<R> rotate{space, StridedBatch<R>(problem.values), problem.info.first.stored.data,
                   problem.has_vectors() ? team_for(space.vector_rows, warp) : 0};
  while (rotate.room_bytes() > most_room) rotate.slab_rows /= 2;
  run(Teams{problem.count * rotate.slabs(), problem.has_vectors() ? rotate.slab_rows : sweepers,
            rotate.room_bytes()},
      rotate);

  if (!problem.has_vectors()) return;
  const BackTransform<N> back{space, left, right};
  run(Teams{problem.count * back.columns(), team_for(m / 16, warp), m * Index(sizeof(N))}, back);
}

}  // namespace hyla::batch
