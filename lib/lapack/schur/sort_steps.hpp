#pragma once

#include "lapack/schur/swaps.hpp"
#include "lapack/schur/windows.hpp"

namespace hyla::steps {

// A window of a Schur form and its U, as a form for swaps.hpp that a step's lanes share.
template <class N, class Lanes>
struct SharedForm {
  using Entry = N;

  Lanes lanes;
  Strided<N> t;
  Strided<N> u;

  HYLA_STEP N at(int i, int j) const { return t(i, j); }
  HYLA_STEP void set(int i, int j, N value) const {
    lanes.meet();
    if (lanes.leads()) t(i, j) = value;
    lanes.meet();
  }

  template <class G>
  HYLA_STEP void transform(G g, int k, int left, int bottom) const {
    const auto change_rows = [&](Strided<N> a, Range rows, bool from_left) {
      lanes.visit(rows, [&](Index i) {
        N x[G::order];
        for (int j = 0; j < G::order; j++) x[j] = a(i, k + j);
        from_left ? g.from_left(x) : g.from_right(x);
        for (int j = 0; j < G::order; j++) a(i, k + j) = x[j];
      });
    };
    lanes.meet();
    change_rows(t.transposed(), {left, t.cols}, true);
    change_rows(u, {0, u.rows}, false);
    lanes.meet();
    change_rows(t, {0, bottom}, false);
    lanes.meet();
  }
};

// Moves a window's chosen eigenvalues to its top, and writes its U. An index is a window.
template <Scalar T>
struct SortWindows {
  Strided<Number<T>> t;
  WindowList<T> windows;
  // For each row.
  const Int* chosen;
  // Raised to 1 if two blocks are too close to be swapped.
  Int* failed;

  Index indices() const { return windows.count; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    using N = Number<T>;
    const Span span = windows.span(index);
    const int size = span.end - span.begin;
    const SharedForm<N, Lanes> form{
        lanes,
        {&t(span.begin, span.begin), size, size, 1, t.col_step},
        {reinterpret_cast<N*>(windows.matrix(index)), size, size, 1, windows.room}};
    for (int j = 0; j < size; j++) lanes.visit({0, size}, [&](Index i) { form.u(i, j) = N(i == j ? 1 : 0); });
    int placed = 0;
    for (int k = 0, order = 0; k < size; k += order) {
      order = k + 1 < size ? schur::order_before(form, k, k + 2) : 1;
      if (chosen[span.begin + k] == 0) continue;
      if (schur::move_up(form, k, order, placed) != placed) return lanes.raise(failed, 1);
      placed += order;
    }
  }
};

}  // namespace hyla::steps
