// dsgesv, dsposv and their complex counterparts, on the executor's main stream. They wait, unless they go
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

// Returns iter. A is overwritten, and sent back through the overlap, only if that is negative.
template <Scalar T>
Int solve_mixed(Executor& executor, const MixedSystem<T>& system, Int* info, Overlap* overlap = nullptr);

}  // namespace hyla
