#include "lapack/schur/elementary.hpp"
#include "lapack/schur/train.hpp"

namespace hyla {
namespace {

// Calls change(x) on the three entries of each of a's rows from column k on. Those outside a count as 0.
template <class N, class Change>
void change_triples(Strided<N> a, Range rows, int k, Change change) {
  for (Index i = rows.begin; i < rows.end; i++) {
    N x[3] = {a(i, k), a(i, k + 1), k + 2 < a.cols ? a(i, k + 2) : N(0)};
    change(x);
    for (int j = 0; j < std::min(3, a.cols - k); j++) a(i, k + j) = x[j];
  }
}

}  // namespace

template <Scalar T>
void ChaseBulges<T>::on_cpu() const {
  using N = Number<T>;
  for (Index i = 0; i < windows.count; i++) {
    const int stage = Train::stage(round, int(train.moving_chains(round).begin + i));
    const Range within = train.window(stage);
    const Range rows{top + within.begin, top + within.end};
    windows.span(i) = {Int(rows.begin), Int(rows.end), Int(near)};
    const Matrix<T> turn{windows.matrix(i), rows.size(), rows.size(), windows.room};
    for_each_entry(Part::all, turn, [&](Index row, Index col) { turn(row, col) = row == col ? 1 : 0; });
    const Strided<N> w = strided(h.block(rows, rows));
    for (int move = 0; move < train.advance * train.bulges; move++) {
      const int bulge = move % train.bulges;
      const int place = train.place(stage, move / train.bulges, bulge);
      if (place < 0 || place > train.order - 2) continue;
      const int k = place - int(within.begin);
      schur::Reflector<N> g;
      if (place == 0) {
        const auto shift = [&](int j) { return Complex<Real<T>>(shifts.at(j).real(), shifts.at(j).imag()); };
        N x[3];
        schur::start_bulge(w, {shift(2 * bulge), shift(2 * bulge + 1)}, x);
        g = schur::Reflector<N>::clearing(x);
      } else {
        change_triples(w.transposed(), {k - 1, k}, k, [&](N* x) { g = schur::Reflector<N>::clearing(x); });
      }
      change_triples(w.transposed(), {k, w.cols}, k, [&](N* x) { g.from_left(x); });
      change_triples(w, {0, std::min(k + 4, w.rows)}, k, [&](N* x) { g.from_right(x); });
      change_triples(strided(turn), {0, w.rows}, k, [&](N* x) { g.from_right(x); });
    }
  }
}
HYLA_INSTANTIATE_ON_CPU(ChaseBulges);

}  // namespace hyla
