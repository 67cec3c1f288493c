// BLAS's copy. NumPy moves a matrix to and from LAPACK by one call for each column, and on one core that
// takes many times as long as the GPU's work. So a run of long copies is shared among threads.
#include <chrono>

#include "lapack/copy_crew.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {
namespace {

constexpr Index shortest_shared = 1000;
constexpr Index shortest_shared_contiguous = 2048;

// Long copies of one length, with next to nothing between them.
class Run {
 public:
  bool continued_by(Index length) {
    constexpr Index least_entries = Index{1} << 16;
    constexpr Index least_copies = 32;
    constexpr auto longest_gap = std::chrono::microseconds(20);
    const bool continues = length == length_ && Clock::now() - ended_ < longest_gap;
    count_ = continues ? count_ + 1 : 0;
    length_ = length;
    return count_ >= least_copies && count_ * length >= least_entries;
  }
  void pause() { ended_ = Clock::now(); }

 private:
  using Clock = std::chrono::steady_clock;

  Index length_ = 0;
  Index count_ = 0;
  Clock::time_point ended_;
};
constinit thread_local Run run;

[[gnu::noinline]] void copy_long(const StridedCopy& copy, Callback<void> alone) {
  const Settings& chosen = settings();
  const bool wanted = chosen.faults.empty() && chosen.backend != HYLA_BACKEND_LAPACK;
  const bool shared = wanted && run.continued_by(copy.length) && copy.is_forward_and_apart() &&
                      share_out(copy, chosen.tuning.copy_threads);
  if (!shared) alone();
  run.pause();
}

template <class T, class I>
[[gnu::noinline]] void copy(const Binding* binding, const I* n, const T* x, const I* incx, T* y,
                            const I* incy) {
  if constexpr (std::same_as<I, Int>) {
    const auto wide = [](const I* integer) { return reinterpret_cast<const Index*>(integer); };
    if (binding != nullptr && binding->wide) return copy(binding, wide(n), x, wide(incx), y, wide(incy));
  }
  if (*n <= 0) return;
  const StridedCopy own = StridedCopy::of(*n, x, *incx, y, *incy);
  const auto alone = [&] {
    binding != nullptr ? binding->forward<void>(n, x, incx, y, incy) : own.perform(own);
  };
  const bool is_contiguous = *incx == 1 && *incy == 1;
  *n < (is_contiguous ? shortest_shared_contiguous : shortest_shared) ? alone() : copy_long(own, alone);
}

// Under a standard name only the fallback knows how wide the integers are.
template <class T>
void copy_under_standard_name(const Binding* binding, const Int* n, const T* x, const Int* incx, T* y,
                              const Int* incy) {
  if (binding != nullptr && *n < shortest_shared) return binding->forward<void>(n, x, incx, y, incy);
  copy(binding, n, x, incx, y, incy);
}

// NumPy makes many short copies for a stack of small matrices, which are quicker done than passed on.
template <class T>
[[gnu::always_inline]] inline void copy_under_wide_name(const Index* n, const T* x, const Index* incx, T* y,
                                                        const Index* incy) {
  const Index length = *n;
  const Index x_step = *incx;
  const Index y_step = *incy;
  if (length > 64 || x_step < 0 || y_step < 0) return copy(nullptr, n, x, incx, y, incy);
  constexpr Index columns_in_line = cache_line / sizeof(T);
  if (length >= 16 && x_step >= columns_in_line) {
    // Each column fetches a part of the stack's next matrix, which pays for the drop-in's cost per call.
    const auto turn = Index(reinterpret_cast<std::uintptr_t>(x) / sizeof(T) % columns_in_line);
    for (Index i = turn; i < length; i += columns_in_line)
      __builtin_prefetch(x + (length + i) * x_step, 0, 2);
  }
#pragma GCC unroll 2
  for (Index i = 0; i < length; i++) std::memmove(y + i * y_step, x + i * x_step, sizeof(T));
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type
#define EXPORT_STANDARD(name, T)                                                                    \
  extern "C" HYLA_API void name(const Int* n, const T* x, const Int* incx, T* y, const Int* incy) { \
    static constinit Symbol symbol(#name, "copy", 0, Symbol::standard);                             \
    copy_under_standard_name(symbol.binding_for(__builtin_return_address(0)), n, x, incx, y, incy); \
  }
#define EXPORT_WIDE(name, T)                                                                              \
  extern "C" HYLA_API void name(const Index* n, const T* x, const Index* incx, T* y, const Index* incy) { \
    copy_under_wide_name(n, x, incx, y, incy);                                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define EXPORTS(letter, T)          \
  EXPORT_STANDARD(letter##copy_, T) \
  EXPORT_WIDE(letter##copy_64_, T)  \
  EXPORT_WIDE(scipy_##letter##copy_64_, T)
HYLA_FOR_EACH_PRECISION(EXPORTS)

}  // namespace hyla::drop_in
