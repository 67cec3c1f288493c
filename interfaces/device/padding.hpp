// The fastest products need columns that start on 16 bytes. A factorization of a large matrix that has none
// gains more from a copy that does than the copying costs.
#pragma once

#include "common/call.hpp"
#include "runtime/executor.hpp"

namespace hyla {

template <Scalar T>
bool gains_from_padding(const Executor& executor, Matrix<T> a) {
  // The pool keeps the copy's memory, so it must not be much of the card.
  return !has_aligned_columns(a) && std::min(a.rows, a.cols) >= executor.tuning().pad_from &&
         a.rows * a.cols * sizeof(T) <= executor.device().fair_share() / 8;
}

// Runs work(a), or work(a padded copy of a's `part`). Out of memory, `work` must have changed nothing.
template <Scalar T, class Work>
void with_padding(Call& call, Executor& executor, Part part, Matrix<T> a, Work work) {
  if (!gains_from_padding(executor, a)) return work(a);
  try {
    Queue<T>& queue = executor.main().queue<T>();
    const Buffer<T> padded(executor.main(), a.rows, a.cols);
    queue.copy(part, a, padded.view(), nullptr);
    work(padded.view());
    queue.copy(part, padded.view(), a, nullptr);
    return call.remark("padded");
  } catch (const Error& error) {
    if (error.code() != HYLA_ERROR_OUT_OF_MEMORY) throw;
  }
  call.remark("no memory to pad");
  work(a);
}

}  // namespace hyla
