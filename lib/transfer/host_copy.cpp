#include "transfer/host_copy.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace hyla {
namespace {

// Looks for Inf and NaN among numbers of type R. It uses integer arithmetic, which raises no floating-point
// exception and takes no time beside a copy.
template <class R>
class FiniteCheck {
 public:
  void operator()(const void* numbers, Index bytes) {
    const auto* const first = static_cast<const std::byte*>(numbers);
    Index done = 0;
    for (; done + width <= bytes; done += width) add(first + done, width);
    if (done < bytes) add(first + done, bytes - done);
  }

  bool passed() const {
    Bits all = 0;
    for (std::size_t i = 0; i < width / sizeof(Bits); i++) all |= carries_[i];
    return all >> (8 * sizeof(Bits) - 1) == 0;
  }

 private:
  static constexpr Index width = 16;
  using Bits = std::conditional_t<sizeof(R) == 4, std::uint32_t, std::uint64_t>;
  using Lanes [[gnu::vector_size(width)]] = Bits;

  // Only an exponent of all ones carries into the sign bit when it is raised by one.
  void add(const std::byte* numbers, Index bytes) {
    constexpr auto exponent = std::bit_cast<Bits>(std::numeric_limits<R>::infinity());
    constexpr auto one = std::bit_cast<Bits>(std::numeric_limits<R>::min());
    Lanes lanes{};
    std::memcpy(&lanes, numbers, bytes);
    carries_ |= (lanes & exponent) + one;
  }

  Lanes carries_{};
};

struct NoCheck {
  void operator()(const void* /*numbers*/, Index /*bytes*/) const {}
};

template <class Check>
void stream_run(const std::byte* from, std::byte* to, Index bytes, Check& check) {
  Index done = 0;
#ifdef __SSE2__
  constexpr Index line = 64;
  done = std::min(bytes, Index(-reinterpret_cast<std::uintptr_t>(to) % line));
  std::memcpy(to, from, done);
  check(from, done);

  for (; done + line <= bytes; done += line) {
    const auto* source = reinterpret_cast<const __m128i*>(from + done);
    auto* target = reinterpret_cast<__m128i*>(to + done);
    check(source, line);
    for (int i = 0; i < 4; i++) _mm_stream_si128(target + i, _mm_loadu_si128(source + i));
  }
#endif
  std::memcpy(to + done, from + done, bytes - done);
  check(from + done, bytes - done);
}

void await_streamed_stores() {
#ifdef __SSE2__
  _mm_sfence();
#endif
}

// Returns the check, which has seen all of `from`.
template <class Check>
Check stream_columns(Matrix<const std::byte> from, Matrix<std::byte> to) {
  Check check;
  for (Index j = 0; j < to.cols; j++) stream_run(&from(0, j), &to(0, j), to.rows, check);
  await_streamed_stores();
  return check;
}

template <class T>
void stream_scaled_entries(T alpha, Matrix<const T> from, Matrix<T> to) {
  // Small enough to stay in the first-level cache.
  std::array<T, 4096 / sizeof(T)> scaled;
  NoCheck check;
  for (Index j = 0; j < to.cols; j++) {
    for_each_piece({0, to.rows}, Index(scaled.size()), [&](Range rows) {
      const T* const source = &from(rows.begin, j);
      for (Index i = 0; i < rows.size(); i++) scaled[i] = alpha * source[i];
      stream_run(reinterpret_cast<const std::byte*>(scaled.data()),
                 reinterpret_cast<std::byte*>(&to(rows.begin, j)), rows.size() * Index(sizeof(T)), check);
    });
  }
  await_streamed_stores();
}

template <class T, class Combine>
bool combine_entries(Matrix<const T> from, Matrix<T> to, Combine combine) {
  constexpr Index line = 64 / sizeof(T);
  FiniteCheck<Real<T>> check;
  for (Index j = 0; j < to.cols; j++) {
    const T* __restrict source = &from(0, j);
    T* __restrict target = &to(0, j);
    // A core's own prefetcher stops at each page, and then memory's latency sets the pace.
    const Index next = std::min(j + 1, to.cols - 1);
    Index i = 0;
    const Index ahead = std::min<Index>(to.rows, 48 * line);
    for (; i + line <= to.rows; i += line) {
      const bool wraps = i + ahead >= to.rows;
      const Index row = i + ahead - (wraps ? to.rows : 0);
      __builtin_prefetch(&from(row, wraps ? next : j), 0, 2);
      __builtin_prefetch(&to(row, wraps ? next : j), 0, 2);
      check(source + i, line * sizeof(T));
      // Unrolled first, the loop would not be vectorized.
#pragma GCC unroll 1
      for (Index k = 0; k < line; k++) combine(source[i + k], target[i + k]);
    }
    check(source + i, (to.rows - i) * sizeof(T));
    for (; i < to.rows; i++) combine(source[i], target[i]);
  }
  return check.passed();
}

template <class T>
bool blend_entries(T alpha, Matrix<const T> from, T beta, Matrix<T> to) {
  if (beta == T{}) return combine_entries(from, to, [=](T x, T& y) { y = alpha * x; });
  return combine_entries(from, to, [=](T x, T& y) { y = alpha * x + beta * y; });
}

}  // namespace

void stream_out(Matrix<const std::byte> from, Matrix<std::byte> to) { stream_columns<NoCheck>(from, to); }

template <Scalar T>
void stream_out_scaled(T alpha, Matrix<const T> from, Matrix<T> to) {
  if (std::imag(alpha) != 0) return stream_scaled_entries(alpha, from, to);
  stream_scaled_entries(std::real(alpha), parts_of(from), parts_of(to));
}

template <Scalar T>
bool blend(T alpha, Matrix<const T> from, T beta, Matrix<T> to) {
  if (alpha == T{1} && beta == T{})
    return stream_columns<FiniteCheck<Real<T>>>(bytes_of(from), bytes_of(to)).passed();
  // Real weights keep the parts apart, so that Inf in one does not make NaN of the other.
  if (std::imag(alpha) != 0 || std::imag(beta) != 0) return blend_entries(alpha, from, beta, to);
  return blend_entries(std::real(alpha), parts_of(from), std::real(beta), parts_of(to));
}

template <Scalar T>
bool is_finite(Matrix<const T> a) {
  FiniteCheck<Real<T>> check;
  for (Index j = 0; j < a.cols; j++) check(&a(0, j), a.rows * sizeof(T));
  return check.passed();
}

template <Scalar T>
bool holds_nan(const T* entries, Index count) {
  const auto* parts = reinterpret_cast<const Real<T>*>(entries);
  count *= ComplexScalar<T> ? 2 : 1;
  // A select in each of several lanes, with no early exit, so that the loop is vectorized.
  constexpr Index lanes = 16;
  Real<T> seen[lanes] = {};
  Index i = 0;
  for (; i + lanes <= count; i += lanes) {
#pragma GCC unroll 1
    for (Index k = 0; k < lanes; k++) seen[k] = std::isnan(parts[i + k]) ? parts[i + k] : seen[k];
  }
  const auto is_nan = [](Real<T> part) { return std::isnan(part); };
  return std::any_of(seen, seen + lanes, is_nan) || std::any_of(parts + i, parts + count, is_nan);
}

#define INSTANTIATE(letter, T)                                    \
  template void stream_out_scaled(T, Matrix<const T>, Matrix<T>); \
  template bool blend(T, Matrix<const T>, T, Matrix<T>);          \
  template bool is_finite(Matrix<const T>);                       \
  template bool holds_nan(const T*, Index);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
