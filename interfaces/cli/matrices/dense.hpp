// A matrix that owns its host memory, for the programs around the library.
#pragma once

#include <atomic>
#include <cstdlib>
#include <functional>
#include <memory>
#include <new>
#include <thread>
#include <vector>

#include "core/matrix.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

// Calls visit(j) for each column, on all cores if the matrix is large.
// It is not a template, because a thread for each caller's lambda is slow to compile.
inline void for_each_column(Index rows, Index cols, const std::function<void(Index)>& visit) {
  std::atomic<Index> next = 0;
  const Index step = rows >> 16 > 0 ? 1 : 64;
  const auto work = [&] {
    for (Index first = 0; (first = next.fetch_add(step)) < cols;) {
      for (Index j = first; j < std::min(first + step, cols); j++) visit(j);
    }
  };
  static const Index cores = std::thread::hardware_concurrency();
  std::vector<std::jthread> helpers(std::min(rows * cols >> 20, cores));
  for (std::size_t i = 1; i < helpers.size(); i++) helpers[i] = std::jthread(work);
  work();
}

template <class T>
class Dense {
 public:
  // All zeros.
  Dense() : Dense(0) {}
  explicit Dense(Index rows, Index cols = 1)
      : memory_(
            static_cast<T*>(std::calloc(std::max<Index>(1, entries_for_lapack<T>(rows, cols)), sizeof(T)))),
        rows_(rows),
        cols_(cols) {
    if (!memory_) throw std::bad_alloc();
  }
  Dense(const Dense& other) : Dense(other.rows_, other.cols_) { copy_from(other); }
  Dense(Dense&&) noexcept = default;
  Dense& operator=(Dense other) noexcept {
    std::swap(memory_, other.memory_);
    rows_ = other.rows_;
    cols_ = other.cols_;
    return *this;
  }
  ~Dense() = default;

  template <class Entry>
  static Dense from(Index rows, Index cols, Entry entry) {
    Dense a(rows, cols);
    for_each_column(rows, cols, [&](Index j) {
      for (Index i = 0; i < rows; i++) a(i, j) = T(entry(i, j));
    });
    return a;
  }

  // The shapes must agree.
  void copy_from(const Dense& other) {
    for_each_column(rows_, cols_,
                    [&](Index j) { std::copy_n(other.data() + j * rows_, rows_, data() + j * rows_); });
  }

  Int rows() const { return Int(rows_); }
  Int cols() const { return Int(cols_); }
  Int stride() const { return std::max(rows(), 1); }
  Index size() const { return rows_ * cols_; }
  T* data() { return memory_.get(); }
  const T* data() const { return memory_.get(); }
  T& operator()(Index row, Index col = 0) { return data()[row + col * rows_]; }
  const T& operator()(Index row, Index col = 0) const { return data()[row + col * rows_]; }

  bool operator==(const Dense& other) const {
    return rows_ == other.rows_ && cols_ == other.cols_ && std::equal(data(), data() + size(), other.data());
  }

 private:
  struct Free {
    void operator()(T* memory) const { std::free(memory); }
  };

  std::unique_ptr<T, Free> memory_;
  Index rows_;
  Index cols_;
};

template <class T>
Dense<T> block(const Dense<T>& a, Range rows, Range cols) {
  return Dense<T>::from(rows.size(), cols.size(),
                        [&](Index i, Index j) { return a(rows.begin + i, cols.begin + j); });
}

template <class T>
Dense<T> top_rows(const Dense<T>& a, Index rows) {
  return block(a, {0, rows}, {0, a.cols()});
}

// Uniform in [-1, 1), and a function of seed and position alone (SplitMix64).
template <Scalar T>
T random_entry(std::uint64_t position, std::uint64_t seed) {
  if constexpr (ComplexScalar<T>) {
    return {random_entry<Real<T>>(2 * position, seed), random_entry<Real<T>>(2 * position + 1, seed)};
  } else {
    std::uint64_t z = (position + (seed << 40) + 1) * 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return T(double(std::int64_t(z ^ z >> 31)) * 0x1p-63);
  }
}

template <Scalar T>
Dense<T> random_matrix(Index rows, Index cols, std::uint64_t seed) {
  return Dense<T>::from(rows, cols, [&](Index i, Index j) { return random_entry<T>(i + j * rows, seed); });
}

template <Scalar T>
Dense<T> identity(Index n) {
  return Dense<T>::from(n, n, [](Index i, Index j) { return Real<T>(i == j ? 1 : 0); });
}

template <Scalar T>
Dense<T> all_ones(Index rows, Index cols) {
  return Dense<T>::from(rows, cols, [](Index /*i*/, Index /*j*/) { return Real<T>{1}; });
}

}  // namespace hyla
