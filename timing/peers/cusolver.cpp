// Compiles the peers that the families' files describe. No other object refers to cuSOLVER.
#define HYLA_WITH_CUSOLVER

#include <map>

#include "timing/clock.hpp"
#include "timing/routines/families.hpp"

namespace hyla::timing {
namespace {

template <class E, Scalar T>
Peers<T> peers_of_entry() {
  Peers<T> peers;
  if constexpr (requires(Cusolver<T> & peer) { cusolver(E{}, peer); }) {
    peers.single = [](Contender contender, const Operands<T>& device, const Operands<T>& host) {
      return Cusolver<T>::prepare([](Cusolver<T>& peer) { cusolver(E{}, peer); }, contender, device, host);
    };
  }
  if constexpr (requires(const BatchPeer<T>& peer) { cusolver_batch(E{}, peer); }) {
    peers.batch = [](const Operands<T>& device, Int count, Int* info) {
      return BatchPeer<T>::prepare([](const BatchPeer<T>& peer) { cusolver_batch(E{}, peer); }, device, count,
                                   info);
    };
  }
  if constexpr (DoubleScalar<T>) {
    if constexpr (requires(const Operands<T>& device, T* x) { cusolver_mixed(E{}, device, x); })
      peers.mixed = [](const Operands<T>& device, T* x) { return cusolver_mixed(E{}, device, x); };
  }
  return peers;
}

}  // namespace

template <Scalar T>
Peers<T> peers_of(const Routine& routine) {
  Peers<T> peers;
  for_each_entry([&]<class E>(E /*entry*/, std::string_view /*family*/) {
    if (E::traits.name == routine.name) peers = peers_of_entry<E, T>();
  });
  return peers;
}

template <Scalar T>
double gemm_flops_per_second(double flops) {
  constexpr Int n = 8192;
  constexpr double flops_each = (ComplexScalar<T> ? 8.0 : 2.0) * n * n * n;
  const int repeats = std::max(1, int(flops / flops_each));
  static std::map<int, double> rates;
  if (rates.contains(repeats)) return rates[repeats];
  const Dense<T> entries = random_matrix<T>(n, n, 4);
  const DeviceCopy<T> a(entries);
  const DeviceCopy<T> c(entries);
  // The card rests before each run, as it does while a timed call's input is restored.
  const auto rest = [] { std::this_thread::sleep_for(std::chrono::milliseconds(200)); };
  const double seconds = median_seconds(3, rest, [&] {
    alignas(16) const T one = 1;
    alignas(16) const T zero = 0;
    for (int i = 0; i < repeats; i++) {
      CUBLAS(gemm, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, native(&one), native(a.data()), n, native(a.data()), n,
             native(&zero), native(c.data()), n);
    }
    wait_for_gpu();
  });
  return rates[repeats] = repeats * flops_each / seconds;
}

#define INSTANTIATE(letter, T)                \
  template Peers<T> peers_of(const Routine&); \
  template double gemm_flops_per_second<T>(double);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::timing
