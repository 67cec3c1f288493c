// The steps of trevc. They compute in complex arithmetic whatever the matrix is.
#pragma once

#include "lapack/schur/small_systems.hpp"

namespace hyla::steps {

// An eigenvector, or the first of a conjugate pair, whose two parts take two columns of a real matrix.
struct Eigenvector {
  Int place;  // of its block on the diagonal
  Int order;  // of that block
  Int column;

  // As it stands among all vectors.
  constexpr Eigenvector in_place() const { return {place, order, place}; }
};

template <class R>
struct VectorEntries {
  Entries<R> matrix;
  Eigenvector which;

  HYLA_STEP Complex<R> get(Index i) const {
    return {matrix.real(i, which.column),
            which.order == 2 ? matrix.real(i, which.column + 1) : matrix.imaginary(i, which.column)};
  }
  HYLA_STEP void set(Index i, Complex<R> value) const {
    matrix.set(i, which.column, value.re, value.im);
    if (which.order == 2) matrix.set(i, which.column + 1, value.im);
  }
};

// Back substitution in (T - lambda) x = 0, within the rows `tile`, from which the rows below have been
// subtracted. An index is a vector whose block is in the tile or below it.
template <class R>
struct SubstituteInTile {
  using C = Complex<R>;

  Entries<R> t;
  Entries<R> x;
  const Eigenvector* vectors;
  Range tile;
  R limit;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const VectorEntries<R> v{x, vectors[index].in_place()};
    const Index place = v.which.place;
    C value = entry(place, place);
    const R unit = std::fmin(R(1), limit);
    C own[2] = {C(unit), C(0)};
    if (v.which.order == 2) {
      const R above = t.real(place, place + 1);
      const R below = t.real(place + 1, place);
      value.im = schur::imaginary_part_of_pair(above, below);
      const bool above_leads = std::fabs(above) >= std::fabs(below);
      if (!above_leads) own[0] = C(-value.im / below * unit);
      own[1] = C(0, above_leads ? value.im / above * unit : unit);
    }
    if (place < tile.end) eliminate(lanes, v, place, v.which.order, own);

    const auto [eps, tiny] = schur::rounding_of<R>();
    const schur::Safeguards<R> safe{std::fmax(eps * schur::size_of(value), tiny), limit};
    for (Index end = std::min(place, tile.end); end > tile.begin;) {
      const bool is_pair = !t.complex && end - 2 >= tile.begin && t.real(end - 1, end - 2) != 0;
      end -= is_pair ? 2 : 1;
      is_pair ? solve_block<2>(lanes, v, end, value, safe) : solve_block<1>(lanes, v, end, value, safe);
    }
  }

  HYLA_STEP C entry(Index i, Index j) const { return {t.real(i, j), t.imaginary(i, j)}; }

  template <int Order, class Lanes>
  HYLA_STEP void solve_block(Lanes lanes, const VectorEntries<R>& v, Index k, C value,
                             schur::Safeguards<R> safe) const {
    C solution[Order];
    for (int i = 0; i < Order; i++) solution[i] = v.get(k + i);
    const int shrink = schur::solve_small_sylvester<Order, 1>(
                           [&](int i, int j) { return entry(k + i, k + j); },
                           [&](int /*i*/, int /*j*/) { return C(0) - value; }, solution, safe)
                           .shrink;
    lanes.meet();
    if (shrink > 0) {
      // A vector that has grown this far will grow again, so it gets room for many steps.
      const int spare = std::max(0, schur::exponent_above(limit) / 2);
      for (C& each : solution) each = schur::shifted(each, -spare);
      lanes.visit({0, v.which.place + v.which.order},
                  [&](Index i) { v.set(i, schur::shifted(v.get(i), -shrink - spare)); });
      lanes.meet();
    }
    eliminate(lanes, v, k, Order, solution);
  }

  // Stores the solution's entries from k on, and subtracts their columns from the tile's rows above.
  template <class Lanes>
  HYLA_STEP void eliminate(Lanes lanes, const VectorEntries<R>& v, Index k, int order,
                           const C* solution) const {
    lanes.visit({tile.begin, k + order}, [&](Index i) {
      if (i >= k) return v.set(i, i == k ? solution[0] : solution[order - 1]);
      const C rest = v.get(i) - entry(i, k) * solution[0];
      v.set(i, order == 2 ? rest - entry(i, k + 1) * solution[1] : rest);
    });
    lanes.meet();
  }
};

// Takes each vector from its place among all to its column, scaled so that its largest |real| + |imaginary|
// is 1, as trevc does. An index is a vector.
template <class R>
struct NormalizeLargest {
  Entries<R> all;
  Entries<R> chosen;
  const Eigenvector* vectors;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const VectorEntries<R> from{all, vectors[index].in_place()};
    const VectorEntries<R> to{chosen, vectors[index]};
    R largest = 0;
    lanes.visit({0, all.rows}, [&](Index i) { largest = std::fmax(largest, schur::size_of(from.get(i))); });
    largest = greatest(lanes, largest);
    lanes.visit({0, all.rows},
                [&](Index i) { to.set(i, over(from.get(i), Complex<R>(largest > 0 ? largest : 1))); });
  }
};

// Multiplies row i by 2^(sign exponents[i]), and then gives each vector norm 1 and a real largest entry, as
// geev does. An index is a vector.
template <class R>
struct NormalizeEuclidean {
  using Wide = Complex<double>;

  Entries<R> x;
  const Eigenvector* vectors;
  const Int* exponents;
  int sign;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const VectorEntries<R> v{x, vectors[index]};
    int common = 0;
    const auto widened = [&](Index i) {
      const Complex<R> entry = v.get(i);
      return schur::shifted(Wide(entry.re, entry.im), sign * exponents[i] - common);
    };
    double size = 0;
    lanes.visit({0, x.rows}, [&](Index i) { size = std::fmax(size, schur::size_of(widened(i))); });
    common = schur::exponent_above(greatest(lanes, size));

    double squares = 0;
    double own_largest = -1;
    Index row = 0;
    lanes.visit({0, x.rows}, [&](Index i) {
      const double square = schur::square_of(widened(i));
      squares += square;
      if (square > own_largest) own_largest = square, row = i;
    });
    const double norm = std::sqrt(sum(lanes, squares));
    const double largest = greatest(lanes, own_largest);
    row = least(lanes, own_largest == largest ? row : x.rows - 1);
    const bool is_real = !x.complex && v.which.order == 1;
    const Wide factor = (is_real ? Wide(1) : conjugate(widened(row)) * (1 / std::sqrt(largest))) * (1 / norm);
    lanes.meet();

    // Rounding must not let an equally large entry pass the real one.
    double rival = 0;
    lanes.visit({0, x.rows}, [&](Index i) {
      const Wide exact = widened(i) * factor;
      const Complex<R> entry(R(exact.re), R(exact.im));
      rival = std::fmax(rival, schur::square_of(Wide(entry.re, entry.im)));
      v.set(i, entry);
    });
    rival = greatest(lanes, rival);
    lanes.meet();
    if (!is_real && lanes.leads()) v.set(row, Complex<R>(R(std::sqrt(rival))));
  }
};

}  // namespace hyla::steps
