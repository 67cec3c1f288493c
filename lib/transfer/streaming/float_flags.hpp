// The floating-point exceptions of a streamed call. A GPU keeps no flags, so they are inferred from the Inf
// and NaN in its results.
#pragma once

#include <atomic>
#include <cfenv>
#include <vector>

#include "transfer/streaming/host_blas.hpp"

namespace hyla {

// Collects overflow, invalid and division by zero from all the threads of a call.
class FloatFlags {
 public:
  int raised() const { return raised_; }
  void add(int flags) {
    if (flags != 0) raised_ |= flags;
  }

  // Adds what `work` raises on this thread, whose traps must be off.
  template <class Work>
  void watch(Work work) {
    // Clearing takes far longer than testing.
    if (std::fetestexcept(watched) != 0) std::feclearexcept(watched);
    work();
    add(std::fetestexcept(watched));
  }

  // Unlike feraiseexcept, this springs no trap.
  void set_on_this_thread() const { fesetexcept(raised_); }

 private:
  static constexpr int watched = FE_OVERFLOW | FE_INVALID | FE_DIVBYZERO;

  std::atomic<int> raised_ = 0;
};

// The worst among some numbers.
enum class Finiteness : char { unknown, finite, infinite, nan };

// An entry of a b overflowed if it is not finite while its row of a and its column of b are. It had an
// invalid operation if it is NaN while they hold none.
template <Scalar T>
class ProductExceptions {
 public:
  ProductExceptions(const HostProduct<T>& product, FloatFlags& flags);

  // Takes a computed block of the product a b. Any thread may call it.
  void inspect(Matrix<const T> block, Range rows, Range cols) noexcept;

 private:
  const HostProduct<T>& product_;
  FloatFlags& flags_;
  // The finiteness of each row and column, which is worked out only when it is needed.
  std::vector<std::atomic<Finiteness>> rows_of_a_;
  std::vector<std::atomic<Finiteness>> cols_of_b_;
};

// The same for each vector's result, which depends on that vector and on the square. The flags are added when
// this ends, since a result may arrive in pieces.
template <Scalar T>
class VectorExceptions {
 public:
  // `divides` is for a solve with a stored diagonal.
  VectorExceptions(SquareAndVectors<T> operands, bool divides, FloatFlags& flags);
  VectorExceptions(const VectorExceptions&) = delete;
  VectorExceptions& operator=(const VectorExceptions&) = delete;
  ~VectorExceptions();

  // For a block of the result, from any thread, before it replaces that block of b. A finite block can be
  // left out, since that block of b was finite too.
  void inspect(Matrix<const T> block, Range rows, Range cols) noexcept;

 private:
  SquareAndVectors<T> operands_;
  bool divides_;
  FloatFlags& flags_;
  // The finiteness of each vector, and of its result.
  std::vector<std::atomic<Finiteness>> given_;
  std::vector<std::atomic<Finiteness>> found_;
};

}  // namespace hyla
