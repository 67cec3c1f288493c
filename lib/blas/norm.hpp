#pragma once

#include "runtime/executor.hpp"

namespace hyla {

// lange. Waits.
template <Scalar T>
Real<T> matrix_norm(Executor& executor, Norm kind, ConstMatrix<T> a) {
  if (a.empty()) return 0;
  Stream& stream = executor.main();
  const Buffer<Real<T>> result(stream, 1);
  stream.queue<T>().norm(kind, a, result.data());
  return stream.fetch(result.data());
}

}  // namespace hyla
