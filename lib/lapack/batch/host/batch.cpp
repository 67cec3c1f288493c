#include <vector>

#include "lapack/batch/host/one_thread.hpp"

namespace hyla {

template <Scalar T>
void BatchProblem<T>::on_cpu() const {
  std::vector<T> work(batch::work_entries(batch::OperandsOf<T>(*this), 1));
  on_cpu(work.data());
}

template <Scalar T>
void BatchProblem<T>::on_cpu(T* work) const {
  const batch::OperandsOf<T> in(*this);
  const batch::TeamRoutines<Number<T>, batch::OneThread> routines({}, reinterpret_cast<Number<T>*>(work));
  for (Index k = 0; k < count; k++) {
    const Int result = routines.run(in, k, in.a[k], in.b[k]);
    if (in.info != nullptr) in.info[k] = result;
  }
}

HYLA_INSTANTIATE_ON_CPU(BatchProblem);
#define INSTANTIATE(letter, T) template void BatchProblem<T>::on_cpu(T*) const;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
