// LU with partial pivoting, and what follows from it. All is ordered on the executor's main stream, and
// only queued unless it says that it waits.
#pragma once

#include "blas/product.hpp"
#include "runtime/executor.hpp"
#include "transfer/caller_matrix.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

// getrf. With an overlap, it starts before all columns are there, and sends back rows as they become final.
// `accuracy` is that of its products.
template <Scalar T>
void factor_lu(Executor& executor, Matrix<T> a, Pivots pivots, Int* info, Overlap* overlap = nullptr,
               Accuracy accuracy = Accuracy::full);

// getrs.
template <Scalar T>
void solve_lu(Executor& executor, Op op, ConstMatrix<T> lu, ConstPivots pivots, Matrix<T> b);

// gesv. A singular matrix leaves b as it was.
template <Scalar T>
void solve_system(Executor& executor, Matrix<T> a, Pivots pivots, Matrix<T> b, Int* info,
                  Overlap* overlap = nullptr);

// getri. Waits to see U's diagonal; a zero there is returned, and leaves the factors as they were.
template <Scalar T>
Int invert_lu(Executor& executor, Matrix<T> lu, ConstPivots pivots);

// gecon. Waits.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, Norm norm, ConstMatrix<T> lu, Real<T> norm_of_a);

// getrf, or gesv if b has columns, out of core: see transfer/streaming/slabs.hpp. Returns info.
template <Scalar T>
Int lu_out_of_core(Staging& staging, View<T> a, Int* ipiv, View<T> b = {});

}  // namespace hyla
