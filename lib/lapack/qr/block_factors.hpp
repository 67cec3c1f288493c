// QR as geqrt stores it: in place of tau, the triangle T of each block reflector I - V T V^H. The triangles
// have as many columns as `t` has rows, and stand side by side. Work is only queued on the executor's main
// stream.
#pragma once

#include "lapack/qr/qr.hpp"

namespace hyla {

// geqrt. Below the triangles, t gets zeros.
template <Scalar T>
void factor_qr_in_blocks(Executor& executor, Matrix<T> a, Matrix<T> t);

// gemqrt: c = op(Q) c or c op(Q). V and the triangles' diagonals determine the rest of t, which is not read.
template <Scalar T>
void apply_q_in_blocks(Executor& executor, Side side, Op op, ConstMatrix<T> v, ConstMatrix<T> t, Matrix<T> c);

}  // namespace hyla
