// ormqr and orgqr as batches of one. The batch kernel knows QR, but not LQ, QL or RQ.
#pragma once

#include <optional>

#include "lapack/batch/problem.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {

// For an operand that is only read.
template <Scalar T>
Batch<T> batch_of_one(Matrix<const T> a) {
  return {{{const_cast<T*>(a.data), a.rows, a.cols, a.stride}}};
}

template <Scalar T>
std::optional<BatchProblem<T>> applying_as_batch(Side side, Op op,
                                                 Reflectors<const std::type_identity_t<T>> q, Matrix<T> c) {
  if (side != Side::left || q.form != form::qr || c.empty() || q.count() == 0) return std::nullopt;
  return BatchProblem<T>{.routine = BatchRoutine::ormqr,
                         .op = op,
                         .a = batch_of_one(q.a.col_block({0, q.count()})),
                         .b = {{c}},
                         .tau = batch_of_one(q.tau)};
}

template <Scalar T>
std::optional<BatchProblem<T>> forming_as_batch(Orientation form, Matrix<T> a, ConstMatrix<T> tau) {
  if (form != form::qr) return std::nullopt;
  return BatchProblem<T>{.routine = BatchRoutine::orgqr, .a = {{a}}, .tau = batch_of_one(tau)};
}

}  // namespace hyla
