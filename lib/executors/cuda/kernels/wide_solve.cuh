// Forward substitution for many right-hand sides, where the rate counts and not the latency.
//
// A thread owns one right-hand side, and has a strip of its rows in registers at a time. The block keeps its
// right-hand sides in shared memory, and streams the triangle's strips past them.
#pragma once

#include "executors/cuda/kernels/launch.cuh"
#include "executors/cuda/kernels/memory.cuh"

namespace hyla::cuda {

template <class N>
struct SolveProblem {
  Strided<const N> l;
  Strided<N> b;
  bool conjugated;
  ConstPivots pivots;
  Strided<const N> reciprocals;  // a column, or null
  bool reciprocals_conjugated;

  // Of a stored diagonal's entry. If the triangle's own, 0 stands for one that must be divided by.
  __device__ N inverse_of_diagonal(int i) const {
    const N inverse = reciprocals.data != nullptr ? reciprocals(i, 0) : safe_inverse(l(i, i));
    return conjugate_if(reciprocals_conjugated, inverse);
  }
};

template <class N>
class WideSubstitution {
  static constexpr int order = int(kernel_order);
  static constexpr int strip = sizeof(N) == 16 ? 8 : 16;

 public:
  // All threads move data.
  static constexpr int threads = 128;
  static constexpr int owners = 512 / sizeof(N);

  struct Shared {
    alignas(16) N l[2][order][strip + 16 / sizeof(N)];
    N x[order][owners + 1];
    N inverse[order];
  };

  __device__ WideSubstitution(const SolveProblem<N>& problem, Shared& shared)
      : p_(problem), shared_(shared) {}

  __device__ void run(Diagonal diagonal) {
    for_each_entry([&](bool exists, N* global, N& staged) { start_copy_if(exists, global, &staged); });
    fetch(0);
    const N inverse =
        diagonal == Diagonal::unit ? from_real<N>(1) : p_.inverse_of_diagonal(min(thread(), p_.l.rows - 1));
    shared_.inverse[thread()] = inverse;
    const bool must_divide = __syncthreads_or(p_.reciprocals.data == nullptr && is_zero(inverse)) != 0;
#pragma unroll 1
    for (int first = 0; first < p_.l.rows; first += strip) {
      await_copy_groups<0>();
      __syncthreads();
      if (first + strip < p_.l.rows) fetch(first + strip);
      if (thread() < owners) solve_strip(first, must_divide);
    }
    __syncthreads();
    for_each_entry([&](bool exists, N* global, N& staged) {
      store_if(exists, global, conjugate_if(p_.conjugated, staged));
    });
  }

 private:
  __device__ static int thread() { return int(threadIdx.x); }

  // Neighbouring threads take neighbouring addresses.
  template <class Visit>
  __device__ void for_each_entry(Visit visit) const {
    const bool by_column = p_.b.row_step == 1 || p_.b.row_step == -1;
    const Index first = Index(blockIdx.x) * owners;
    const int cols = int(min(Index{owners}, p_.b.cols - first));
    int i = by_column ? thread() : thread() / owners;
    int j = by_column ? 0 : thread() % owners;
    const int i_step = by_column ? 0 : threads / owners;
    const int j_step = by_column ? 1 : 0;
    N* address = &p_.b(i, first + j);
#pragma unroll 8
    for (int n = 0; n < owners; n++, i += i_step, j += j_step) {
      visit((i < p_.l.rows) & (j < cols), address, shared_.x[i][j]);
      address += i_step * p_.b.row_step + j_step * p_.b.col_step;
    }
  }

  __device__ void fetch(int first) {
    const bool by_column = p_.l.row_step == 1 || p_.l.row_step == -1;
    int i = by_column ? thread() % strip : 0;
    int k = by_column ? thread() / strip : thread();
    const int i_step = by_column ? 0 : 1;
    const int k_step = by_column ? threads / strip : 0;
    const N* address = &p_.l(first + i, k);
#pragma unroll 4
    for (int n = 0; n < strip; n++, i += i_step, k += k_step) {
      start_copy_if((first + i < p_.l.rows) & (k <= first + i), address, &shared_.l[first / strip % 2][k][i]);
      address += i_step * p_.l.row_step + k_step * p_.l.col_step;
    }
    end_copy_group();
  }

  // conj(L) x = b is L conj(x) = conj(b). Rows past the order hold anything, and reach no other row.
  __device__ void solve_strip(int first, bool must_divide) {
    struct alignas(16) Column {
      N at[strip];
    };
    const auto column = [&](int k) {
      return reinterpret_cast<const Column&>(shared_.l[first / strip % 2][k]);
    };
    N x[strip];
#pragma unroll
    for (int i = 0; i < strip; i++) x[i] = conjugate_if(p_.conjugated, shared_.x[first + i][thread()]);
#pragma unroll 8
    for (int k = 0; k < first; k++) {
      const Column l = column(k);
      const N solved = shared_.x[k][thread()];
#pragma unroll
      for (int i = 0; i < strip; i++) x[i] = minus_product(x[i], l.at[i], solved);
    }
    const auto substitute = [&](auto over_diagonal) {
#pragma unroll
      for (int k = 0; k < strip; k++) {
        const Column l = column(first + k);
        x[k] = over_diagonal(x[k], l.at[k], first + k);
#pragma unroll
        for (int i = k + 1; i < strip; i++) x[i] = minus_product(x[i], l.at[i], x[k]);
      }
    };
    if (must_divide) {
      substitute([](N value, N diagonal, int /*row*/) { return divide(value, diagonal); });
    } else {
      substitute([&](N value, N /*diagonal*/, int row) { return times(value, shared_.inverse[row]); });
    }
#pragma unroll
    for (int i = 0; i < strip; i++) shared_.x[first + i][thread()] = x[i];
  }

  const SolveProblem<N>& p_;
  Shared& shared_;
};

template <class N>
__global__ __launch_bounds__(WideSubstitution<N>::threads,
                             2) void wide_solve_kernel(const SolveProblem<N> problem, Diagonal diagonal) {
  await_previous_kernel();
  WideSubstitution<N>(problem, dynamic_shared<typename WideSubstitution<N>::Shared>()).run(diagonal);
}

}  // namespace hyla::cuda
