#include "transfer/host_copy.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace hyla {
namespace {

void stream_run(const std::byte* from, std::byte* to, Index bytes) {
  Index done = 0;
#ifdef __SSE2__
  constexpr Index line = 64;
  done = std::min(bytes, Index(-reinterpret_cast<std::uintptr_t>(to) % line));
  std::memcpy(to, from, done);

  for (; done + line <= bytes; done += line) {
    const auto* source = reinterpret_cast<const __m128i*>(from + done);
    auto* target = reinterpret_cast<__m128i*>(to + done);
    for (int i = 0; i < 4; i++) _mm_stream_si128(target + i, _mm_loadu_si128(source + i));
  }
#endif
  std::memcpy(to + done, from + done, bytes - done);
}

template <class T, class Combine>
void combine_entries(Matrix<const T> from, Matrix<T> to, Combine combine) {
  constexpr Index line = 64 / sizeof(T);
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
      for (Index k = 0; k < line; k++) combine(source[i + k], target[i + k]);
    }
    for (; i < to.rows; i++) combine(source[i], target[i]);
  }
}

template <class T>
void blend_entries(T alpha, Matrix<const T> from, T beta, Matrix<T> to) {
  if (beta == T{}) return combine_entries(from, to, [=](T x, T& y) { y = alpha * x; });
  combine_entries(from, to, [=](T x, T& y) { y = alpha * x + beta * y; });
}

}  // namespace

void stream_out(Matrix<const std::byte> from, Matrix<std::byte> to) {
  for (Index j = 0; j < to.cols; j++) stream_run(&from(0, j), &to(0, j), to.rows);
#ifdef __SSE2__
  _mm_sfence();
#endif
}

template <Scalar T>
void blend(T alpha, Matrix<const T> from, T beta, Matrix<T> to) {
  if (alpha == T{1} && beta == T{}) return stream_out(bytes_of(from), bytes_of(to));
  // Real weights keep the parts apart: herk must not read the imaginary part of its diagonal.
  if (std::imag(alpha) != 0 || std::imag(beta) != 0) return blend_entries(alpha, from, beta, to);
  blend_entries(std::real(alpha), parts_of(from), std::real(beta), parts_of(to));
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

#define INSTANTIATE(letter, T)                           \
  template void blend(T, Matrix<const T>, T, Matrix<T>); \
  template bool holds_nan(const T*, Index);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
