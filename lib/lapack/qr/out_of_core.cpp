#include "lapack/qr/streamed_qr.hpp"

namespace hyla {

template <Scalar T>
void qr_out_of_core(Staging& staging, bool by_rows, View<T> a, T* tau) {
  const HostPasses<T> host = begin_out_of_core<T>(staging, a, Part::all, {});
  const View<T> scalars{packed(tau, std::min(a.rows(), a.cols()))};
  StreamedQr<T> qr(staging, transposed_if(by_rows, a), 0);
  qr.factor();
  staging.executor.main().copy_now<T>(qr.tau(), scalars.stored);
  host.scale(scalars, 0, by_rows);
}

#define INSTANTIATE(letter, T) template void qr_out_of_core(Staging&, bool, View<T>, T*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
