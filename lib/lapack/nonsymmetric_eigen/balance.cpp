#include "lapack/nonsymmetric_eigen/balance.hpp"

#include <numeric>

#include "blas/swap.hpp"
#include "lapack/nonsymmetric_eigen/balance_steps.hpp"

namespace hyla {
namespace {

// Peels off the rows that are zero off the diagonal, to the bottom, and then such columns, to the left.
struct Peeling {
  // `counts` and `pattern` are CountEntries's and MarkEntries's.
  Peeling(Index n, std::vector<Int> counts, const std::vector<std::uint32_t>& pattern)
      : block{0, n}, sources(n), swaps(n) {
    const Index words = divide_up(n, steps::pattern_bits);
    const auto joins = [&](Index i, Index j) {
      return Int(pattern[i / steps::pattern_bits + j * words] >> i % steps::pattern_bits & 1);
    };
    const auto swap = [&](Index from, Index to) {
      std::swap(sources[from], sources[to]);
      swaps[to] = Int(from + 1);
      return sources[to];
    };
    std::iota(sources.begin(), sources.end(), 0);
    for (Index before = n + 1; block.end < before;) {
      before = block.end;
      for (Index i = before - 1; i >= 0 && block.end > 1; i--) {
        if (counts[n + sources[i]] != 0) continue;
        const Index gone = swap(i, --block.end);
        for (Index k = 0; k < n; k++) counts[n + k] -= joins(k, gone);
      }
    }
    for (Index before = -1; block.begin > before;) {
      before = block.begin;
      for (Index j = before; j < block.end && block.size() > 1; j++) {
        if (counts[sources[j]] != 0) continue;
        const Index gone = swap(j, block.begin++);
        for (Index k = 0; k < n; k++) counts[k] -= joins(gone, k);
      }
    }
  }

  // The same permutation as getrf would state it.
  std::vector<Int> pivots() const {
    std::vector<Int> result(sources.size());
    std::iota(result.begin(), result.end(), 0);
    std::vector<Int> occupants = result;
    std::vector<Int> places = result;
    for (std::size_t i = 0; i < sources.size(); i++) {
      const Int from = places[sources[i]];
      result[i] = from + 1;
      occupants[from] = occupants[i];
      places[occupants[from]] = from;
    }
    return result;
  }

  Range block;
  // For each place, the row of A that ends there, and the place that it was swapped with, from 1.
  std::vector<Int> sources;
  std::vector<Int> swaps;
};

}  // namespace

template <Scalar T>
Balancer<T>::Balancer(Executor& executor, Index order)
    : stream_(executor.main()),
      order_(order),
      counts_(stream_, 2 * order),
      pattern_(stream_, divide_up(order, steps::pattern_bits) * order),
      pivots_(stream_, order),
      exponents_(stream_, order),
      norms_(stream_, 2 * order),
      norm_(stream_),
      block_{0, order} {
  put_all(stream_, std::vector<Int>(order), exponents_.data());
}

template <Scalar T>
void Balancer<T>::permute(Matrix<T> a) {
  const steps::Entries<Real<T>> entries(a);
  for_each_index(stream_, steps::CountEntries<Real<T>>{entries, counts_.data()});
  std::vector<Int> counts = fetch_all(stream_, counts_.view());
  if (std::ranges::count(counts, 0) == 0) return;
  for_each_index(stream_, steps::MarkEntries<Real<T>>{entries, pattern_.data()});
  const Peeling peeling(order_, std::move(counts), fetch_all(stream_, pattern_.view()));
  block_ = peeling.block;
  swaps_ = peeling.swaps;
  put_all(stream_, peeling.pivots(), pivots_.data());
  swap_rows<T>(stream_, a, pivots());
  swap_columns<T>(stream_, a, pivots(), Direction::forward);
}

template <Scalar T>
void Balancer<T>::scale(Matrix<T> a) {
  using R = Real<T>;
  const Index size = block_.size();
  // The block's entries only shrink as a whole, but those above it and after it must not overflow.
  const auto room = [&](Matrix<T> part) {
    using Limits = std::numeric_limits<R>;
    return std::max(0, Limits::max_exponent - Limits::digits - 2 -
                           std::max(0, schur::exponent_above(norm_.largest_part(part))));
  };
  const steps::ExponentBounds bounds{-room(a.block(block_, {block_.end, order_})),
                                     room(a.block({0, block_.begin}, block_))};
  const steps::Balanced<R> inner{steps::Entries<R>(a.block(block_, block_)),
                                 exponents_.data() + block_.begin};

  // Most matrices are balanced already, which all rows together show sooner than a sweep does.
  for_each_index(stream_, steps::MeasureBalance<R>{inner, {0, size}, {}, norms_.data()});
  const std::vector<double> norms = fetch_all(stream_, packed(norms_.data(), 2 * size));
  bool moves = false;
  for (Index i = 0; i < size; i++)
    moves = moves || steps::balancing_move(norms[2 * i], norms[2 * i + 1], 0, bounds) != 0;
  if (!moves) return;

  Int* const moved = counts_.data();
  do {
    stream_.store(0, moved);
    for_each_piece({0, size}, stream_.tuning().schur_tile, [&](Range tile) {
      for_each_index(stream_, steps::MeasureBalance<R>{inner, tile, tile, norms_.data()});
      for_each_index(stream_, 1, steps::BalanceTile<R>{inner, tile, norms_.data(), bounds, moved});
    });
  } while (stream_.fetch(moved) != 0);
  for_each_index(stream_, steps::ApplyBalance<R>{{steps::Entries<R>(a), exponents_.data()}});
}

template <Scalar T>
std::vector<Real<T>> Balancer<T>::record() const {
  const std::vector<Int> exponents = fetch_all(stream_, exponents_.view());
  std::vector<Real<T>> result(order_);
  for (Index i = 0; i < order_; i++)
    result[i] =
        i >= block_.begin && i < block_.end ? std::ldexp(Real<T>(1), exponents[i]) : Real<T>(swaps_[i]);
  return result;
}

template <Scalar T>
void Balancer<T>::permute_back(Matrix<T> v) const {
  swap_rows<T>(stream_, v, pivots(), Direction::backward);
}

#define INSTANTIATE(letter, T) template class Balancer<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
