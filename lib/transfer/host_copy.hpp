// Copies between pageable memory and the staging buffers.
#pragma once

#include "core/matrix.hpp"

namespace hyla {

// Copies with non-temporal stores where the processor has them: the next reader is far away, and they save
// reading `to`.
void stream_out(Matrix<const std::byte> from, Matrix<std::byte> to);

// The same for to = alpha from. The two may be one matrix.
template <Scalar T>
void stream_out_scaled(T alpha, Matrix<const T> from, Matrix<T> to);

// to = alpha from + beta to. If beta is 0, `to` is not read. Returns whether all of `from` is finite.
template <Scalar T>
bool blend(T alpha, Matrix<const T> from, T beta, Matrix<T> to);

template <Scalar T>
bool is_finite(Matrix<const T> a);

template <Scalar T>
bool holds_nan(const T* entries, Index count);

}  // namespace hyla
