// Batches, placed as the columns of one padded matrix so that their padding is checked too.
#pragma once

#include "lapack/batch/problem.hpp"
#include "testing/support/checks.hpp"

namespace hyla::test {

template <class T>
using Many = std::vector<Dense<T>>;

template <class Make>
auto many(Index count, Make make) {
  std::vector<decltype(make(0))> all;
  all.reserve(count);
  for (Index k = 0; k < count; k++) all.push_back(make(k));
  return all;
}

template <class T>
class PlacedBatch {
 public:
  PlacedBatch(Way way, const Many<T>& all, bool is_vector = false)
      : transposed_(way == Way::row_major && !is_vector),
        rows_(all[0].rows()),
        cols_(all[0].cols()),
        count_(Index(all.size())),
        storage_(place_vector(
            way, Dense<T>::from(ld() * (transposed_ ? rows_ : cols_), count_, [&](Index at, Index k) {
              const Index along = at % ld();
              if (along == ld() - 1) return gap;
              return transposed_ ? all[k](at / ld(), along) : all[k](along, at / ld());
            }))) {}

  T* data() { return storage_.data(); }
  Int ld() const { return (transposed_ ? cols_ : rows_) + 1; }
  Index stride() const { return storage_.stride(); }

  Many<T> read() {
    const Dense<T> stored = storage_.read();
    Index touched = 0;
    for (Index at = ld() - 1; at < stored.size(); at += ld()) touched += stored.data()[at] != gap ? 1 : 0;
    EXPECT_EQ(touched, 0) << "entries between the columns were written";
    return many(count_, [&](Index k) {
      return Dense<T>::from(rows_, cols_, [&](Index i, Index j) {
        return stored(transposed_ ? j + i * ld() : i + j * ld(), k);
      });
    });
  }

 private:
  static constexpr T gap = T(-555);

  bool transposed_;
  Int rows_;
  Int cols_;
  Index count_;
  Placed<T> storage_;
};

template <Scalar T>
struct BatchData {
  Many<T> a;
  Many<T> b = Many<T>(a.size());
  Many<Int> ipiv = Many<Int>(a.size(), Dense<Int>(std::min(a[0].rows(), a[0].cols())));
  Many<T> tau = Many<T>(a.size(), Dense<T>(ipiv[0].rows()));
  std::vector<Int> info = {};

  Factors<T> factors(Index k) const { return {a[k], ipiv[k], info[k]}; }
};

// `letter` is trans or uplo.
template <Scalar T>
BatchData<T> run_batch(Way way, BatchRoutine routine, const BatchData<T>& in, char letter = 'N') {
  const auto count = Index(in.a.size());
  const Int m = in.a[0].rows();
  const Int n = in.a[0].cols();
  const Int nrhs = in.b[0].cols();
  PlacedBatch<T> a(way, in.a);
  PlacedBatch<T> b(way, in.b);
  PlacedBatch<Int> ipiv(way, in.ipiv, true);
  PlacedBatch<T> tau(way, in.tau, true);
  Placed<Int> info = place_vector(way, Dense<Int>::from(count, 1, [](Index, Index) { return -9; }));
#define MATRIX(x) x.data(), x.ld(), x.stride()
#define VECTOR(x) x.data(), x.stride()
#define CASE(name, ...)                                                                               \
  if (routine == BatchRoutine::name)                                                                  \
  checked(way == Way::device                                                                          \
              ? HYLA_ROUTINE(T, hyla_device_, name##_batch)(nullptr, __VA_ARGS__, count, info.data()) \
              : HYLA_ROUTINE(T, hyla_, name##_batch)(layout_of(way), __VA_ARGS__, count, info.data()))
  CASE(getrf, m, n, MATRIX(a), VECTOR(ipiv));
  CASE(getrs, letter, n, nrhs, MATRIX(a), VECTOR(ipiv), MATRIX(b));
  CASE(gesv, n, nrhs, MATRIX(a), VECTOR(ipiv), MATRIX(b));
  CASE(getri, n, MATRIX(a), VECTOR(ipiv));
  CASE(potrf, letter, n, MATRIX(a));
  CASE(posv, letter, n, nrhs, MATRIX(a), MATRIX(b));
  CASE(geqrf, m, n, MATRIX(a), VECTOR(tau));
  CASE(gels, letter, m, n, nrhs, MATRIX(a), MATRIX(b));
#undef CASE
#undef VECTOR
#undef MATRIX
  return {a.read(), b.read(), ipiv.read(), tau.read(), entries(info.read())};
}

}  // namespace hyla::test
