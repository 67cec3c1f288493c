// dsgesv, dsposv and their complex counterparts, which solve A X = B by factoring in single precision and
// refining in double. They run on the executor's main stream, and the host waits for them unless they go
// straight to double precision.
#pragma once

#include <optional>

#include "runtime/executor.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// LAPACK's values of iter for an answer from double precision.
namespace fell_back {
constexpr Int no_gain = -1;
constexpr Int overflow = -2;
constexpr Int breakdown = -3;
constexpr Int stall = -31;
}  // namespace fell_back

template <Scalar T>
struct MixedSystem {
  std::optional<Uplo> uplo;  // if A is Hermitian and positive definite
  Matrix<T> a;
  Pivots pivots;  // if it is not
  Matrix<const T> b;
  Matrix<T> x;
};

// Writes x and leaves b as it is. Returns LAPACK's iter: the number of steps, or one of the values above.
// Only in that case is A overwritten by its factors, and sent back through the overlap.
template <Scalar T>
Int solve_mixed(Executor& executor, const MixedSystem<T>& system, Int* info, Overlap* overlap = nullptr);

}  // namespace hyla
