// BLAS's copy. NumPy moves a matrix to and from LAPACK by one call for each column, and on one core that
// takes many times as long as the GPU's work. So a run of long copies is shared among threads.
#include <chrono>

#include "lapack/copy_crew.hpp"

namespace hyla::drop_in {
namespace {

constexpr Index shortest_shared = 2048;

// Long copies of one length, with next to nothing between them.
class Run {
 public:
  bool continued_by(Index length) {
    constexpr int least = 32;
    constexpr auto longest_gap = std::chrono::microseconds(100);
    const bool continues = length == length_ && Clock::now() - ended_ < longest_gap;
    count_ = continues ? std::min(count_ + 1, least) : 0;
    length_ = length;
    return count_ == least;
  }
  void pause() { ended_ = Clock::now(); }

 private:
  using Clock = std::chrono::steady_clock;

  Index length_ = 0;
  int count_ = 0;
  Clock::time_point ended_;
};
constinit thread_local Run run;

template <class T>
struct VectorCopy {
  Index length;
  const T* x;
  Index x_step;
  T* y;
  Index y_step;

  bool is_forward_and_apart() const {
    const std::less<const T*> before;
    return x_step > 0 && y_step > 0 &&
           (before(x + (length - 1) * x_step, y) || before(y + (length - 1) * y_step, x));
  }

  void operator()(Range range) const {
    // With a negative step, BLAS starts at the far end.
    const T* from = x + std::min<Index>(x_step, 0) * (1 - length);
    T* to = y + std::min<Index>(y_step, 0) * (1 - length);
    if (x_step == 1 && y_step == 1) return void(std::copy(x + range.begin, x + range.end, y + range.begin));
#pragma GCC unroll 8
    for (Index i = range.begin; i < range.end; i++) to[i * y_step] = from[i * x_step];
  }
};

template <class T>
[[gnu::noinline]] void copy_long(VectorCopy<T> copy, Callback<void> alone) {
  const Settings& chosen = settings();
  const bool wanted = chosen.faults.empty() && chosen.backend != HYLA_BACKEND_LAPACK;
  const bool shared = wanted && run.continued_by(copy.length) && copy.is_forward_and_apart() &&
                      share_out(copy.length, chosen.tuning.copy_threads, copy);
  if (!shared) alone();
  run.pause();
}

template <class T, class I>
void copy(const Binding* binding, const I* n, const T* x, const I* incx, T* y, const I* incy) {
  if constexpr (std::same_as<I, Int>) {
    const auto wide = [](const I* integer) { return reinterpret_cast<const Index*>(integer); };
    if (*n >= shortest_shared && binding != nullptr && binding->wide)
      return copy(binding, wide(n), x, wide(incx), y, wide(incy));
  }
  const VectorCopy<T> own{*n, x, *incx, y, *incy};
  const auto alone = [&] {
    if (binding != nullptr) return binding->forward<void>(n, x, incx, y, incy);
    if (own.length > 0) own({0, own.length});
  };
  *n < shortest_shared ? alone() : copy_long(own, alone);
}

}  // namespace

// NumPy makes many short copies for a stack of small matrices, which are quicker done than passed on.
#define EXPORT(name, T, I, kind)                                                                   \
  extern "C" HYLA_API void name(const I* n, const T* x, const I* incx, T* y, const I* incy) {      \
    static constinit Symbol symbol(#name, "copy", 0, Symbol::kind);                                \
    if (std::same_as<I, Index> && *n < shortest_shared) return copy(nullptr, n, x, incx, y, incy); \
    copy(symbol.binding_for(__builtin_return_address(0)), n, x, incx, y, incy);                    \
  }
#define EXPORTS(letter, T)                         \
  EXPORT(letter##copy_, T, Int, standard)          \
  EXPORT(letter##copy_64_, T, Index, renamed_wide) \
  EXPORT(scipy_##letter##copy_64_, T, Index, renamed_wide)
HYLA_FOR_EACH_PRECISION(EXPORTS)

}  // namespace hyla::drop_in
