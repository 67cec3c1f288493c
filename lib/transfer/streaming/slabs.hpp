// Out-of-core routines work on host matrices that the device cannot hold. They cut the matrix into slabs,
// which are as many whole columns as fit, and are left-looking: each slab is uploaded once, is updated by all
// finished columns as they stream past, is factored, and goes back.
//
// Each routine takes all of its device memory before it writes anything. Its matrix must not be empty.
#pragma once

#include <array>

#include "blas/solve.hpp"
#include "transfer/streaming/arena.hpp"
#include "transfer/streaming/host_passes.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// What every out-of-core routine does first. Only `part` of a is in use.
template <Scalar T>
HostPasses<T> begin_out_of_core(Staging& staging, View<T> a, Part part, View<T> b) {
  // The CPU's panels would allocate for each slab.
  Tuning tuning = staging.executor.tuning();
  if (tuning.strategy() == PanelStrategy::cpu) tuning.panel_strategy = Index(PanelStrategy::cluster);
  staging.executor.set_tuning(tuning);
  // Slabs go back before the last has come, so the search for NaN cannot wait for the uploads.
  const HostPasses<T> host{staging.executor.tuning()};
  if (staging.refuses_nan && (host.finds_nan(a, part) || host.finds_nan(b, Part::all))) throw NanFound();
  return host;
}

// The position of the first zero on a host matrix's diagonal, counted from 1, or 0 if there is none.
template <Scalar T>
Int first_zero_on_diagonal(Matrix<T> a) {
  for (Index i = 0; i < std::min(a.rows, a.cols); i++) {
    if (a(i, i) == T{}) return narrow<Int>(i + 1);
  }
  return 0;
}

// The device's window on a matrix that it cannot hold: one wide slab of columns, which is worked on, and two
// narrow panels, of which one arrives while the other is used.
template <Scalar T>
class Slabs {
 public:
  // For columns of this length. No slab is wider than `widest`.
  Slabs(Executor& executor, Index rows, Index widest, bool& overwritten)
      : executor_(executor),
        arena_(executor, Arena<T>::column_entries(rows) * std::max<Index>(widest + widest / 4, 3)),
        transfer_(executor, arena_.size() * Index(sizeof(T))),
        overwritten_(overwritten) {
    const Index columns = arena_.size() / Arena<T>::column_entries(rows);
    if (columns < 3)
      throw Error(HYLA_ERROR_OUT_OF_MEMORY,
                  text("the device has no room for three columns of ", rows, " rows"));
    const Index panel = in_whole_tiles(std::clamp<Index>(columns / 10, 1, executor.tuning().stream_panel));
    for (Slot& slot : slots_) slot.block = arena_.take(rows, panel);
    slab_ = arena_.take(rows, std::min(widest, in_whole_tiles(columns - 2 * panel)));
  }

  Stream& stream() const { return executor_.main(); }

  // Divides the columns into slabs. The narrow remainder comes first, since the first slab is read again for
  // every later one.
  std::vector<Range> cut(Index cols) const {
    std::vector<Range> slabs;
    for (Index end = cols; end > 0; end -= slab_.cols)
      slabs.push_back({std::max<Index>(0, end - slab_.cols), end});
    std::reverse(slabs.begin(), slabs.end());
    return slabs;
  }

  // Uploads a slab, calls work(slab), which uses the main stream, and returns when the slab is back on the
  // host.
  template <class Work>
  void revise(View<T> host, Part part, Work work) {
    const Matrix<T> slab = slab_.block({0, host.rows()}, {0, host.cols()});
    transfer_.await(transfer_.upload<T>(host, slab, false, {part}));
    work(slab);
    executor_.main().finish();
    overwritten_ = true;
    transfer_.await(transfer_.download<T>(slab, host, {part}));
  }

  // Calls use(panel, its columns) for each panel of `cols`. A panel has the rows that rows_of(columns) gives.
  template <class Rows, class Use>
  void sweep(View<const T> a, Part part, Range cols, Direction direction, Rows rows_of, Use use) {
    std::vector<Range> panels;
    for_each_piece(cols, slots_[0].block.cols, [&](Range panel) { panels.push_back(panel); });
    if (direction == Direction::backward) std::reverse(panels.begin(), panels.end());
    for (const Range panel : panels) {
      std::swap(slots_[0], slots_[1]);
      Slot& slot = slots_[0];
      if (slot.used) slot.used->await();
      const Range rows = rows_of(panel);
      const Matrix<T> block = slot.block.block({0, rows.size()}, {0, panel.size()});
      transfer_.await(
          transfer_.upload<T>(a.block(rows, panel), block, false, Mask{part}.of_block(rows, panel)));
      use(Matrix<const T>(block), panel);
      slot.used = executor_.main().record();
    }
  }

  // The steps `cols` of x = inv(op(t)) x, where t is a triangle of a. A lower one goes on to a's last row.
  void substitute(View<const T> a, Uplo uplo, Diagonal diagonal, Op op, Range cols, Matrix<T> x) {
    const bool lower = uplo == Uplo::lower;
    const auto rows_of = [&](Range panel) {
      return lower ? Range{panel.begin, a.rows()} : Range{0, panel.end};
    };
    const Direction direction = lower == (op == Op::none) ? Direction::forward : Direction::backward;
    sweep(a, part_of(uplo, diagonal), cols, direction, rows_of, [&](Matrix<const T> block, Range panel) {
      const Matrix<const T> square = block.row_block(lower ? Range{0, panel.size()} : panel);
      const Factor<T> rest{block.row_block(lower ? Range{panel.size(), block.rows} : Range{0, panel.begin}),
                           op};
      const Matrix<T> own = x.row_block(panel);
      const Matrix<T> others = x.row_block(lower ? Range{panel.end, a.rows()} : Range{0, panel.begin});
      if (op != Op::none) subtract_product(stream(), rest, {others}, own);
      solve_triangular(stream(), Side::left, {square, uplo, diagonal, op}, own);
      if (op == Op::none) subtract_product(stream(), rest, {own}, others);
    });
  }

  // Calls work on each slab of b.
  template <class Work>
  void revise_all(View<T> b, Work work) {
    for (const Range cols : cut(b.cols())) revise(b.block({0, b.rows()}, cols), Part::all, work);
  }

 private:
  struct Slot {
    Matrix<T> block;
    Event used;
  };

  static Index in_whole_tiles(Index cols) { return cols < kernel_order ? cols : cols - cols % kernel_order; }

  Executor& executor_;
  Arena<T> arena_;
  // After the arena, so that the copies end before it is released.
  Transfer transfer_;
  bool& overwritten_;
  std::array<Slot, 2> slots_;
  Matrix<T> slab_;
};

}  // namespace hyla
