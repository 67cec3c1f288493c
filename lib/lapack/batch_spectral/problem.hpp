// Many Hermitian eigenproblems, or many SVDs, of one shape.
#pragma once

#include "lapack/batch/problem.hpp"

namespace hyla {

// Vectors that are not wanted are empty. Either kind may lie in A, which is otherwise left as it is. A matrix
// with NaN or Inf gets an info of 1, and NaN for its results.
template <Scalar T>
struct SpectralBatch {
  bool is_svd = false;
  Uplo uplo = Uplo::lower;  // of an eigenproblem
  Index count = 0;
  Batch<T> a{};
  Batch<Real<T>> values{};
  Batch<T> u{};  // or the eigenvectors
  Batch<T> vt{};
  Batch<Int> info{};
  bool is_lone = false;  // a single call, for which only latency counts

  Index longer() const { return std::max(a.first.rows(), a.first.cols()); }
  Index order() const { return std::min(a.first.rows(), a.first.cols()); }
  bool has_vectors() const { return !u.first.empty() || !vt.first.empty(); }
  Part part_of_a() const { return is_svd ? Part::all : part_of(uplo); }

  SpectralBatch part(Range range) const {
    const Index k = range.begin;
    return {is_svd, uplo, range.size(), a.from(k), values.from(k), u.from(k), vt.from(k), info.from(k)};
  }
};

// Where the kernels keep what they pass on to each other, in a piece of workspace that is one problem's. An
// SVD has a left and a right side, and an eigenproblem has one.
struct SpectralLayout {
  template <Scalar T>
  explicit SpectralLayout(const SpectralBatch<T>& problem)
      : rows(narrow<int>(problem.longer())),
        order(narrow<int>(problem.order())),
        sides(problem.is_svd ? 2 : 1),
        vector_rows(problem.has_vectors() ? sides * order : 0),
        // At lower orders the QR iteration is about as quick, and needs no double precision.
        tries_separated(order > (problem.is_lone ? 5 : 32)),
        // The iteration takes about order^2 rotations for each side.
        record_length(vector_rows > most_without_record ? 3 * vector_rows * (order + 2) / 2 : 0) {
    const auto add = [&](Index entries, std::size_t size) {
      return std::exchange(bytes, bytes + round_up(entries * Index(size), 16));
    };
    reflectors = add(Index(rows + (sides - 1) * order) * order, sizeof(T));
    taus = add(Index(sides) * order, sizeof(T));
    diagonals = add(Index{2} * order, sizeof(Real<T>));
    notes = add(4, sizeof(Int));
    rotated = add(Index(vector_rows) * order, sizeof(Real<T>));
    // SolveSeparated keeps its vectors there first.
    record = add(std::max(Index{2} * record_length * Index(sizeof(Real<T>)),
                          tries_separated ? Index{8} * sides * order * order : 0),
                 1);
  }

  // One warp rotates this many rows, and can iterate as it goes.
  static constexpr int most_without_record = 32;

  // A wide matrix is decomposed as its transpose, so that rows >= order.
  int rows;
  int order;
  int sides;
  int vector_rows;
  bool tries_separated;
  int record_length;

  // Offsets in bytes.
  Index reflectors = 0;
  Index taus = 0;
  Index diagonals = 0;
  Index notes = 0;
  Index rotated = 0;
  Index record = 0;
  Index bytes = 0;
};

enum class SpectralStages { all, before_back_transform, back_transform };

// The operation that decomposes all of the problems in up to five launches. stages.hpp explains them.
template <Scalar T>
struct DecomposeSmall {
  SpectralBatch<T> problem;
  std::byte* workspace;  // SpectralLayout::bytes for each problem
  SpectralStages stages = SpectralStages::all;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

}  // namespace hyla
