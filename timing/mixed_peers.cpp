#include "timing/cusolver_calls.hpp"
#include "timing/gpu_peers.hpp"

namespace hyla::timing {

#define FOUR(a, b, c, d, ending) \
  std::array { cusolverDn##a##ending, cusolverDn##b##ending, cusolverDn##c##ending, cusolverDn##d##ending }
#define PEERS(ending) \
  std::get<ComplexScalar<T>>(std::pair(FOUR(DS, DX, DB, DH, ending), FOUR(ZC, ZY, ZE, ZK, ending)))

template <Scalar T>
std::function<Int()> prepare_mixed_peer(std::size_t which, const Operands<T>& device, T* x) {
  const auto n = Int(device.a.rows);
  const auto call = [=](auto routine, auto... rest) {
    require(routine(handles().solver, n, Int(device.b.cols), native(device.a.data), n, device.ipiv,
                    native(device.b.data), n, native(x), n, rest...),
            "cuSOLVER's mixed gesv");
  };
  std::size_t bytes = 0;
  call(PEERS(gesv_bufferSize).at(which), nullptr, &bytes);
  return [=, work = allocate<std::byte>(Index(bytes)), info = allocate<Int>(1)] {
    Int iter = 0;
    call(PEERS(gesv).at(which), work.get(), bytes, &iter, info.get());
    require(cudaStreamSynchronize(nullptr), "cudaStreamSynchronize");
    return iter;
  };
}

#define INSTANTIATE(letters, T) \
  template std::function<Int()> prepare_mixed_peer(std::size_t, const Operands<T>&, T*);
HYLA_FOR_EACH_MIXED_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
