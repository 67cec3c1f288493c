// The work that the Python package needs on the device beside LAPACK's. runtime/step.hpp explains steps.
#pragma once

#include <array>
#include <limits>

#include "core/number.hpp"
#include "runtime/step.hpp"

namespace hyla::steps {

// Goes through the entries of several arrays of one shape. Axis 0 is the innermost.
template <int Arrays>
struct Walk {
  static constexpr int most_axes = 6;
  // The last is not an array's: it is the entry's column less its row.
  using Offsets = std::array<Index, Arrays + 1>;

  constexpr Index indices() const { return divide_up(entries, piece); }

  template <class Lanes, class Visit>
  HYLA_STEP void visit(Lanes lanes, Index index, Visit each) const {
    lanes.visit({index * piece, std::min(entries, (index + 1) * piece)}, [&](Index entry) {
      // Division is several times as fast in 32 bits.
      each(entries >> 32 == 0 ? offsets_of(std::uint32_t(entry)) : offsets_of(entry));
    });
  }

  Index entries = 1;
  Index piece = 512;
  int axes = 0;
  std::array<Index, most_axes> extents{};
  std::array<Offsets, most_axes> strides{};
  Offsets start{};

 private:
  template <class Place>
  HYLA_STEP Offsets offsets_of(Place rest) const {
    Offsets offsets = start;
    for (int axis = 0; axis < most_axes; axis++) {
      if (axis == axes) break;
      const Place outer = axis + 1 == axes ? 0 : rest / Place(extents[axis]);
      const Place along = rest - outer * Place(extents[axis]);
      for (int k = 0; k <= Arrays; k++) offsets[k] += Index(along) * strides[axis][k];
      rest = outer;
    }
    return offsets;
  }
};

// An array of any of NumPy's numbers, read and written as double or complex double.
struct AnyNumbers {
  template <class N>
  HYLA_STEP N load(Index offset) const {
    if constexpr (!RealNumber<N>) {
      if (kind == 'c') return {real(offset, bytes / 2), real(offset + bytes / 2, bytes / 2)};
    }
    if (kind == 'f') return N(real(offset, bytes));
    if (kind == 'i') return N(integer<std::int8_t, std::int16_t, std::int32_t, std::int64_t>(offset));
    return N(integer<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(offset));
  }

  template <class N>
  HYLA_STEP void store(Index offset, N value) const {
    if (kind == 'i') {
      bytes == 4 ? put<std::int32_t>(offset, real_part(value)) : put<std::int64_t>(offset, real_part(value));
      return;
    }
    const int part = kind == 'c' ? bytes / 2 : bytes;
    const auto put_part = [&](Index to, double x) { part == 8 ? put<double>(to, x) : put<float>(to, x); };
    put_part(offset, real_part(value));
    if (kind == 'c') put_part(offset + part, imaginary_part(value));
  }

  std::byte* data = nullptr;
  char kind = 0;
  int bytes = 0;

 private:
  template <class E>
  HYLA_STEP double get(Index offset) const {
    return double(*reinterpret_cast<const E*>(data + offset));
  }
  template <class E>
  HYLA_STEP void put(Index offset, double value) const {
    *reinterpret_cast<E*>(data + offset) = E(value);
  }
  HYLA_STEP double real(Index offset, int size) const {
    return size == 8 ? get<double>(offset) : get<float>(offset);
  }
  template <class I1, class I2, class I4, class I8>
  HYLA_STEP double integer(Index offset) const {
    if (bytes > 2) return bytes == 8 ? get<I8>(offset) : get<I4>(offset);
    return bytes == 2 ? get<I2>(offset) : get<I1>(offset);
  }
};

template <bool IsComplex>
using Widest = std::conditional_t<IsComplex, Complex<double>, double>;

// hyla_private_combine.
template <bool IsComplex>
struct Combine {
  Walk<4> walk;
  AnyNumbers out;
  AnyNumbers x;
  AnyNumbers y;
  AnyNumbers z;
  char f;
  double alpha;
  double beta;
  Index lowest;
  Index highest;
  // Of a product of matrices: the length of its sums, and the strides of x and y along them.
  Index depth;
  Index x_stride;
  Index y_stride;

  constexpr Index indices() const { return walk.indices(); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    using N = Widest<IsComplex>;
    walk.visit(lanes, index, [&](const Walk<4>::Offsets& at) {
      N value(0);
      if (at[4] >= lowest && at[4] <= highest) {
        value = term<N>(at[1], at[2]) * alpha;
        if (z.kind != 0) value = value + z.load<N>(at[3]) * beta;
      }
      out.store(at[0], value);
    });
  }

 private:
  template <class N>
  HYLA_STEP N term(Index of_x, Index of_y) const {
    if (f == 'P') {
      N sum(0);
      for (Index k = 0; k < depth; k++)
        sum = sum + x.load<N>(of_x + k * x_stride) * y.load<N>(of_y + k * y_stride);
      return sum;
    }
    N value = x.kind != 0 ? conjugate_if(f == 'C', x.load<N>(of_x)) : N(1);
    if (f == 'A')
      value =
          N(IsComplex ? std::hypot(real_part(value), imaginary_part(value)) : std::fabs(real_part(value)));
    return y.kind != 0 ? value * y.load<N>(of_y) : value;
  }
};

// hyla_private_survey. The walk's second array is the first transposed.
template <bool IsComplex>
struct SurveyStack {
  static constexpr int fact_count = 5;

  Walk<2> walk;
  AnyNumbers x;
  bool mirrored;
  Int* facts;

  constexpr Index indices() const { return walk.indices(); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    using N = Widest<IsComplex>;
    std::array<Int, fact_count> found{};
    walk.visit(lanes, index, [&](const Walk<2>::Offsets& at) {
      const N value = x.load<N>(at[0]);
      if (!std::isfinite(real_part(value)) || !std::isfinite(imaginary_part(value))) found[0] = 1;
      if (!is_zero(value)) {
        found[1] = std::max(found[1], Int(-at[2]));
        found[2] = std::max(found[2], Int(at[2]));
      }
      if (!mirrored) return;
      const N twin = x.load<N>(at[1]);
      if (!is_zero(value - twin)) found[3] = 1;
      if (!is_zero(value - conjugate(twin))) found[4] = 1;
    });
    for (int fact = 0; fact < fact_count; fact++) {
      const Int most = greatest(lanes, found[fact]);
      if (lanes.leads() && most > facts[fact]) lanes.raise(facts + fact, most);
    }
  }
};

// hyla_private_determinants. An index is a matrix.
struct Determinant {
  AnyNumbers diagonals;
  Index order;
  Index matrix_stride;
  Index entry_stride;
  const Int* ipiv;
  AnyNumbers results;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index k) const {
    using N = Complex<double>;
    Int flips = 0;
    double angle = 0;
    double logarithm = 0;
    lanes.visit({0, order}, [&](Index i) {
      const N entry = diagonals.load<N>(k * matrix_stride + i * entry_stride);
      flips += std::signbit(entry.re) != (ipiv[k * order + i] != i + 1) ? 1 : 0;
      if (entry.im != 0) angle += std::atan(entry.im / entry.re);
      logarithm += std::log(std::hypot(entry.re, entry.im));
    });
    flips = sum(lanes, flips);
    angle = sum(lanes, angle);
    logarithm = sum(lanes, logarithm);
    if (!lanes.leads()) return;
    const bool is_singular = logarithm == -std::numeric_limits<double>::infinity();
    // Adding 0 makes a negative zero plain.
    const N sign = N(std::cos(angle), std::sin(angle)) * (is_singular ? 0 : 1 - flips % 2 * 2) + N(0);
    const std::array<N, 3> row{sign, N(logarithm), sign * std::exp(logarithm)};
    for (int i = 0; i < 3; i++) results.store((3 * k + i) * results.bytes, row[i]);
  }
};

// hyla_private_unpack_ldl. An index is a column, and one more is the order of the rows. An upper triangle is
// a lower one with its rows and columns counted from the end.
template <class R>
struct UnpackLdl {
  Entries<R> factors;
  Entries<R> lu;
  Entries<R> d;
  const Int* ipiv;
  Int* order;
  bool upper;
  bool hermitian;

  constexpr Index indices() const { return factors.cols + 1; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const Index n = factors.cols;
    if (j == n) return order_rows(lanes);
    Index paired = 0;
    while (paired <= j && ipiv[at(j - paired)] < 0) paired++;
    // The first and the last row of the column's block of D.
    const Index first = paired > 0 && paired % 2 == 0 ? j - 1 : j;
    const Index last = paired % 2 == 1 ? j + 1 : j;
    lanes.visit({0, n}, [&](Index i) {
      const Index row = at(std::max(i, j));
      const Index col = at(std::min(i, j));
      const bool in_d = i >= first && i <= last;
      const R real = in_d || i > last ? factors.real(row, col) : 0;
      const R imaginary = in_d || i > last ? factors.imaginary(row, col) : 0;
      d.set(at(i), at(j), in_d ? real : 0, !in_d ? 0 : (hermitian && i < j ? -imaginary : imaginary));
      lu.set(at(i), at(j), in_d ? R(i == j) : real, in_d ? 0 : imaginary);
    });
    lanes.meet();
    if (!lanes.leads()) return;
    // A pair's swap is that of its second row.
    for (Index i = last; i >= 0; i -= ipiv[at(i)] < 0 ? 2 : 1) {
      R* const here = lu.at(at(i), at(j));
      R* const there = lu.at(partner(i), at(j));
      for (int part = 0; part < (lu.complex ? 2 : 1) && here != there; part++)
        here[part] = std::exchange(there[part], R(here[part]));
    }
  }

 private:
  HYLA_STEP Index at(Index i) const { return upper ? factors.cols - 1 - i : i; }
  HYLA_STEP Index partner(Index i) const { return std::max(ipiv[at(i)], -ipiv[at(i)]) - 1; }

  template <class Lanes>
  HYLA_STEP void order_rows(Lanes lanes) const {
    lanes.visit({0, factors.cols}, [&](Index i) { order[i] = Int(i); });
    lanes.meet();
    for (Index i = 0; i < factors.cols && lanes.leads(); i++) {
      if (ipiv[at(i)] < 0) i++;
      order[at(i)] = std::exchange(order[partner(i)], Int(order[at(i)]));
    }
  }
};

// Bjorck and Hammarling's recurrence, for the entries that lie this far above the diagonal.
template <class R>
struct RootDiagonal {
  Entries<R> t;
  Index distance;

  constexpr Index indices() const { return t.rows - distance; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    using N = Complex<R>;
    const Index j = i + distance;
    const auto entry = [&](Index row, Index col) { return N(t.real(row, col), t.imaginary(row, col)); };
    N known(0);
    lanes.visit({i + 1, j}, [&](Index k) { known = known + entry(i, k) * entry(k, j); });
    const N rest = entry(i, j) - N(sum(lanes, known.re), sum(lanes, known.im));
    const N root = is_zero(rest) ? rest : rest / (entry(i, i) + entry(j, j));
    lanes.meet();
    if (lanes.leads()) t.set(i, j, root.re, root.im);
  }
};

}  // namespace hyla::steps
