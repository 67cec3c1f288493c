// Launches of Hyla's own kernels. Queue states each one's contract.
#pragma once

#include <cuda_runtime_api.h>

#include "runtime/stream.hpp"

namespace hyla::cuda {

// Each stream has this much scratch memory, which its kernels and cuBLAS use in turn.
constexpr Index scratch_bytes = Index{8} << 20;

// And this much for its kernels' counters, which each finds and leaves at 0. Enough for Cholesky's tiles up
// to an order of a million.
constexpr Index counter_bytes = Index{128} << 10;

struct Card {
  int multiprocessors = 0;
  int shared_bytes = 0;    // the most that one block may ask for
  int cluster_blocks = 0;  // the largest cluster of panel blocks; 0 without clusters
  bool cooperative = false;
  bool hopper = false;           // or later, and the kernels were compiled for it
  bool tensor_products = false;  // its double-precision tensor cores outrun its single-precision arithmetic
};

// Where a kernel runs.
struct Site {
  cudaStream_t stream;
  std::byte* scratch;
  std::byte* counters;
  Card card;
  bool critical;  // all else waits for this stream, so its kernels take their SMs early
  Tuning tuning = {};
};

bool runs_hopper_code();

// Once for each card: loads the kernels and raises their limits.
template <Scalar T>
void prepare_swap(const Card& card);
template <Scalar T>
void prepare_solve(const Card& card);
template <Scalar T>
void prepare_product();
template <Scalar T>
void prepare_reflectors();
template <Scalar T>
void prepare_cholesky(const Card& card);
// Returns the largest cluster that T's panel kernels can run in.
template <Scalar T>
int prepare_panel(const Card& card);

template <Scalar T>
Index widest_panel(const Card& card, Index rows, const Tuning& tuning);
template <Scalar T>
void factor_panel(const Site& site, Matrix<T> a, Pivots pivots, Int* info, const Tuning& tuning);
// A panel of one column, of any height.
template <Scalar T>
void factor_column(const Site& site, Matrix<T> a, Pivots pivots, Int* info);

template <Scalar T>
Index widest_leaf();
template <Scalar T>
void factor_reflectors(const Site& site, QrLeaf<T> leaf, Index most_blocks);

template <Scalar T>
void factor_cholesky(const Site& site, CholeskyStep<T> step, Int* info);

constexpr int band_width_of(bool complex) { return complex ? 32 : 64; }
template <Scalar T>
Index bytes_to_chase(ChaseShape shape);
template <Scalar T>
void chase(const Site& site, const Chase<T>& chase);
template <Scalar T>
Index bytes_to_apply(ChaseShape shape);
template <Scalar T>
void apply_chased(const Site& site, ChaseShape shape, Matrix<const T> reflectors, View<T> c,
                  Matrix<std::byte> work);

void for_each_index(const Site& site, Index count, const Step& step);

// Only where the card has tensor_products. At most one factor is transposed, and none is empty.
template <Scalar T>
void multiply(const Site& site, Update update, Factor<T> a, Factor<T> b, Part part, Matrix<T> c);

// The bits of an FP16 number.
using Float16 = std::uint16_t;
constexpr int split_terms = 3;
// Entries are multiplied by this, so that their low parts stay clear of FP16's subnormal numbers.
constexpr float split_scale = 256;
// Lays one factor of a SplitProduct out, in the orientation that it is stored in.
template <Scalar T>
void split(const Site& site, Side side, Factor<T> from, Matrix<Float16> to);

template <Scalar T>
void run_batch(const Site& site, const BatchProblem<T>& problem);
// Each of these does nothing, and returns false, unless the problem is of its kind and fits.
template <Scalar T>
bool lu_in_registers(const Site& site, const BatchProblem<T>& problem);
template <Scalar T>
bool cholesky_in_registers(const Site& site, const BatchProblem<T>& problem);
template <Scalar T>
bool invert_in_registers(const Site& site, const BatchProblem<T>& problem);
template <Scalar T>
bool qr_in_registers(const Site& site, const BatchProblem<T>& problem);
template <Scalar T>
bool cholesky_by_tiles(const Site& site, const BatchProblem<T>& problem);
template <Scalar T>
bool run_by_slabs(const Site& site, const BatchProblem<T>& problem);
// getrs, or the part of gesv or posv that follows the factorization.
template <Scalar T>
bool solve_in_registers(const Site& site, const BatchProblem<T>& problem);

// With pivots, b's rows are swapped first; t is then unit lower, on the left.
template <Scalar T>
void solve(const Site& site, Side side, Triangle<T> t, Matrix<T> b, ConstPivots pivots);
template <Scalar T>
void swap(const Site& site, Side side, Direction direction, ConstPivots pivots, Matrix<T> a);

template <Scalar T>
void norm(const Site& site, Norm kind, Matrix<const T> a, Real<T>* result);
template <Scalar T>
void choose_scaling(const Site& site, Target target, Part part, Matrix<const T> a, Scaling* scaling);
template <Scalar T>
void scale(const Site& site, Part part, const Scaling* apply, const Scaling* undo, Matrix<T> a);

template <Scalar T>
void add_correction(const Site& site, Matrix<const T> correction, Matrix<T> x);

template <Scalar T>
void find_zero_on_diagonal(const Site& site, Matrix<const T> a, Int* position);
template <Scalar T>
void fill(const Site& site, Part part, T off_diagonal, T diagonal, Matrix<T> a, const Int* condition);
template <Scalar T>
void copy(const Site& site, Part part, Matrix<const T> from, Matrix<T> to, const Int* condition);
template <Scalar T>
void transpose(const Site& site, Matrix<const T> from, Matrix<T> to);
void store_if(const Site& site, const Int* condition, Int value, Int* to);

}  // namespace hyla::cuda
