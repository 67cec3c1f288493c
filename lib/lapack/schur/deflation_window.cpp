#include "lapack/schur/deflation_window.hpp"

#include "lapack/schur/swaps.hpp"
#include "lapack/schur/window_form.hpp"

namespace hyla::schur {
namespace {

using Value = std::complex<double>;

template <class N>
Value value_of(N a) {
  return {real_part(a), imaginary_part(a)};
}
Complex<double> number_of(Value a) { return {a.real(), a.imag()}; }

// As standardize does for a real block, but a complex one always becomes triangular.
Rotation<Complex<double>> standardize(TwoByTwo<Complex<double>>& m) {
  using C = Complex<double>;
  if (is_zero(m.c)) return {};
  const Value half_gap = value_of(m.a - m.d) / 2.0;
  const Value mean_off = std::sqrt(value_of(m.b)) * std::sqrt(value_of(m.c));
  const double unit = rough_size(half_gap) + rough_size(mean_off);
  C rise(0);
  C fall(0);
  if (unit > 0) {
    const Value gap = half_gap / unit;
    const Value off = mean_off / unit;
    const Value root = std::sqrt(gap * gap + off * off);
    const Value sum = std::real(std::conj(gap) * root) < 0 ? gap - root : gap + root;
    rise = number_of(sum * unit);
    fall = number_of(off / sum * mean_off);
  }
  const auto g = Rotation<C>::toward(rise, m.c);
  Trial<C, 2> turned{{{m.a, m.b}, {m.c, m.d}}};
  turned.transform(g, 0);
  m = {m.d + rise, turned.entries[0][1], C(0), m.d - fall};
  return g;
}

template <class N>
ShiftPair<double> eigenvalues_of(TwoByTwo<N> m) {
  standardize(m);
  const double imaginary = is_zero(m.c) ? 0 : imaginary_part_of_pair(real_part(m.b), real_part(m.c));
  return {Complex<double>(m.a) + Complex<double>(0, imaginary),
          Complex<double>(m.d) - Complex<double>(0, imaginary)};
}

// It computes in double precision, and neglects what the caller's precision would lose.
template <class N>
class Deflator {
 public:
  Deflator(WindowForm<N>& t, N joint, Rounding<double> rounding)
      : t_(t), joint_(joint), rounding_(rounding) {}

  Deflation run() {
    if (!iterate()) return {};
    const int kept = deflate();
    Deflation result{t_.order() - kept, shifts(kept)};
    if (result.count > 0) restore_hessenberg(kept);
    joint_ = kept > 0 ? spike(0) : N(0);
    return result;
  }

  N joint() const { return joint_; }

 private:
  static constexpr int most_sweeps = 300;
  static constexpr int sweeps_until_exceptional = 10;
  static constexpr int sweeps_until_coarse = 30;

  N spike(int i) const { return joint_ * conjugate(t_.u(0, i)); }

  // Francis's double-shift QR algorithm, as in lahqr. Returns whether it has converged.
  bool iterate() {
    int sweeps = 0;
    for (int end = t_.order(); end > 0;) {
      const int begin =
          split_before(end, sweeps < sweeps_until_coarse ? rounding_ : coarsened(rounding_, largest()));
      if (end - begin > 2) {
        if (++sweeps > most_sweeps) return false;
        sweep(begin, end,
              sweeps % sweeps_until_exceptional == 0 ? exceptional(begin, end, sweeps) : usual(end));
        continue;
      }
      if (end - begin == 2) {
        TwoByTwo<N> block = block_at(t_, begin);
        const Rotation<N> g = standardize(block);
        rotate_block(t_, begin, g, block);
      }
      end = begin;
      sweeps = 0;
    }
    return true;
  }

  double largest() const {
    double size = 0;
    for (int e = 0; e < t_.order() * t_.order(); e++)
      size = std::max(size, size_of(t_.at(e / t_.order(), e % t_.order())));
    return size;
  }

  // Where the last unreduced block before `end` begins.
  int split_before(int end, Rounding<double> rounding) {
    for (int k = end - 1; k > 0; k--) {
      const double neighbours =
          (k > 1 ? size_of(t_.at(k - 1, k - 2)) : 0) + (k + 1 < end ? size_of(t_.at(k + 1, k)) : 0);
      if (!is_negligible(block_at(t_, k - 1), neighbours, rounding)) continue;
      t_.set(k, k - 1, N(0));
      return k;
    }
    return 0;
  }

  ShiftPair<double> usual(int end) const {
    const ShiftPair<double> both = eigenvalues_of(block_at(t_, end - 2));
    if (!RealNumber<N> || both.first.im != 0) return both;
    // Of two real shifts, the closer one is taken twice.
    const Complex<double> corner(t_.at(end - 1, end - 1));
    const Complex<double> closer =
        size_of(both.first - corner) < size_of(both.second - corner) ? both.first : both.second;
    return {closer, closer};
  }

  // From either end in turn.
  ShiftPair<double> exceptional(int begin, int end, int sweeps) const {
    const int k = sweeps / sweeps_until_exceptional % 2 == 0 ? begin : end - 3;
    const double size = size_of(t_.at(k + 1, k)) + size_of(t_.at(k + 2, k + 1));
    const int corner = k == begin ? begin : end - 1;
    const Value shift = exceptional_offset * size;
    const Value centre = value_of(t_.at(corner, corner));
    return {number_of(centre + shift), number_of(centre + std::conj(shift))};
  }

  void sweep(int begin, int end, ShiftPair<double> shifts) {
    N x[3];
    start_bulge([&](int i, int j) { return t_.at(begin + i, begin + j); }, shifts, x);
    t_.transform(Reflector<N>::clearing(x), begin, begin, std::min(begin + 4, end));
    for (int k = begin + 1; k + 2 < end; k++) clear_below<3>(k, k - 1, std::min(k + 4, end));
    clear_below<2>(end - 2, end - 3, end);
  }

  // Clears the Order - 1 entries below (k, col). The column -1 is the spike.
  template <int Order>
  void clear_below(int k, int col, int bottom) {
    N x[Order];
    for (int i = 0; i < Order; i++) x[i] = col < 0 ? t_.u(0, k + i) : t_.at(k + i, col);
    for (N& entry : x) entry = conjugate_if(col < 0, entry);
    if constexpr (Order == 3) {
      t_.transform(Reflector<N>::clearing(x), k, col + 1, bottom);
    } else {
      const auto g = Rotation<N>::toward(x[0], x[1]);
      t_.transform(g, k, col + 1, bottom);
      g.from_left(x);
    }
    for (int i = 0; i < Order && col >= 0; i++) t_.set(k + i, col, i == 0 ? x[0] : N(0));
  }

  bool deflates(int k, int order) const {
    double size = size_of(t_.at(k, k));
    if (order == 2) size += imaginary_part_of_pair(size_of(t_.at(k, k + 1)), size_of(t_.at(k + 1, k)));
    const double tolerance = std::max(rounding_.tiny, rounding_.eps * (size == 0 ? size_of(joint_) : size));
    return size_of(spike(k)) <= tolerance && size_of(spike(k + order - 1)) <= tolerance;
  }

  // Tests the last block, and moves it out of the way if it must stay. Returns how many eigenvalues stay.
  int deflate() {
    int end = t_.order();
    int misses = 0;
    // The longer an eigenvalue has taken to converge in the window, the less likely it is to deflate.
    const int patience = t_.order() / 5 + 4;
    for (int tested = 0; tested < end && misses < patience;) {
      const int order = order_before(t_, tested, end);
      if (deflates(end - order, order)) {
        end -= order;
        misses = 0;
      } else {
        tested = move_up(t_, end - order, order, tested) + order;
        misses += order;
      }
    }
    return end;
  }

  std::vector<Value> shifts(int kept) const {
    std::vector<std::pair<double, Value>> ranked;
    for (int end = kept; end > 0;) {
      const int order = order_before(t_, 0, end);
      end -= order;
      const Complex<double> single(t_.at(end, end));
      const ShiftPair<double> values =
          order == 2 ? eigenvalues_of(block_at(t_, end)) : ShiftPair<double>{single, single};
      const double rank = size_of(values.first);
      ranked.emplace_back(rank, value_of(values.first));
      if (order == 2) ranked.emplace_back(rank, value_of(values.second));
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](auto& a, auto& b) { return a.first < b.first; });
    std::vector<Value> values;
    values.reserve(ranked.size());
    for (const auto& each : ranked) values.push_back(each.second);
    return values;
  }

  void restore_hessenberg(int kept) {
    for (int col = -1; col + 2 < kept; col++) {
      int k = kept - 3;
      for (; k > col; k -= 2) clear_below<3>(k, col, kept);
      if (k == col) clear_below<2>(col + 1, col, kept);
    }
  }

  WindowForm<N>& t_;
  N joint_;
  Rounding<double> rounding_;
};

// The same code for each width of vectors. The whole solver waits for it.
template <class N>
[[gnu::flatten]] Deflation run_plainly(Deflator<N>& deflator) {
  return deflator.run();
}
#ifdef __x86_64__
template <class N>
[[gnu::flatten, gnu::target("avx2,fma")]] Deflation run_with_avx2(Deflator<N>& deflator) {
  return deflator.run();
}
template <class N>
[[gnu::flatten, gnu::target("avx512f,avx512vl,avx512dq,fma")]] Deflation run_with_avx512(
    Deflator<N>& deflator) {
  return deflator.run();
}
#endif

template <class N>
Deflation run_with_widest_vectors(Deflator<N>& deflator) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
    return run_with_avx512(deflator);
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return run_with_avx2(deflator);
#endif
  return run_plainly(deflator);
}

}  // namespace
}  // namespace hyla::schur

namespace hyla {

template <Scalar T>
Deflation deflate_window(Matrix<T> h, Matrix<T> u) {
  using N = std::conditional_t<ComplexScalar<T>, Complex<double>, double>;
  const auto widened = [](T a) {
    if constexpr (ComplexScalar<T>) {
      return N(a.real(), a.imag());
    } else {
      return N(a);
    }
  };
  const auto rounded = [](N a) {
    if constexpr (ComplexScalar<T>) {
      return T(a.re, a.im);
    } else {
      return T(a);
    }
  };
  const Matrix<T> window = h.col_block({1, h.cols});
  schur::WindowForm<N> t(int(h.rows));
  for_each_entry(Part::all, window, [&](Index i, Index j) { t.set(i, j, widened(window(i, j))); });
  schur::Deflator<N> deflator(t, widened(h(0, 0)), schur::rounding_of<Real<T>, double>());
  Deflation result = schur::run_with_widest_vectors(deflator);
  if (result.count == 0) return result;
  h(0, 0) = rounded(deflator.joint());
  for_each_entry(Part::all, window, [&](Index i, Index j) {
    window(i, j) = rounded(t.at(i, j));
    u(i, j) = rounded(t.u(i, j));
  });
  return result;
}

#define INSTANTIATE(letter, T) template Deflation deflate_window(Matrix<T>, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
