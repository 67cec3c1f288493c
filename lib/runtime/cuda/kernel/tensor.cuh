// Sums of products that a warp forms on the double-precision tensor cores, from compute capability 8.0.
#pragma once

#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {

// d += a b, for a 16 x Step and a Step x 8 matrix spread over the warp as the PTX manual has it.
template <int Step>
__device__ void tensor_step(double (&d)[4], const double (&a)[Step / 2], const double (&b)[Step / 4]) {
#if __CUDA_ARCH__ < 900
  // The only shape before Hopper is 8 x 8 x 4. Its entries lie in the lanes as a block of the larger ones'.
#pragma unroll
  for (int block = 0; block < Step / 2; block++) {
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
        : "+d"(d[block % 2 * 2]), "+d"(d[block % 2 * 2 + 1])
        : "d"(a[block]), "d"(b[block / 2]));
  }
#else
  if constexpr (Step == 4) {
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
        : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
        : "d"(a[0]), "d"(a[1]), "d"(b[0]));
  } else if constexpr (Step == 8) {
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, "
        "%1, %2, %3};"
        : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
        : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
  } else {
    asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, "
        "%11}, {%12, %13, %14, %15}, {%0, %1, %2, %3};"
        : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
        : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(a[4]), "d"(a[5]), "d"(a[6]), "d"(a[7]), "d"(b[0]),
          "d"(b[1]), "d"(b[2]), "d"(b[3]));
  }
#endif
}

// A Rows x Cols sum in double precision. A lane holds `rows` x `cols` of its entries. The instruction works
// on the transpose, so that neighbouring lanes hold neighbouring rows.
template <class N, int Rows, int Cols>
class WarpSum {
 public:
  static constexpr int rows = Rows / 4;
  static constexpr int cols = Cols / 8;

  // Where the lane's entries lie.
  __device__ static int row(int m) { return m / 2 * 8 + 2 * in_quad() + m % 2; }
  __device__ static int col(int n) { return n * 8 + quad(); }

  // Adds X Y^T, where X and Y have Step columns. x(i, e) must give a lane the entry of X in row i + lane / 4,
  // and in the e-th of the lane's Step / 4 columns. The four lanes of a row divide the columns in any way
  // that x and y agree on. y(j, e) does the same for Y.
  template <int Step, class X, class Y>
  __device__ void add(X x, Y y) {
    double of_x[Rows / 8][parts][Step / 4];
#pragma unroll
    for (int i = 0; i < Rows / 8; i++) {
#pragma unroll
      for (int e = 0; e < Step / 4; e++) widen(x(8 * i, e), of_x[i], e);
    }
#pragma unroll
    for (int j = 0; j < Cols / 16; j++) {
      double of_y[parts][Step / 2];
#pragma unroll
      for (int e = 0; e < Step / 2; e++) widen(y(16 * j + e % 2 * 8, e / 2), of_y, e);
#pragma unroll
      for (int part = 0; part < parts; part++) {
#pragma unroll
        for (int i = 0; i < Rows / 8; i++) tensor_step<Step>(at_[part][i][j], of_y[part], of_x[i][0]);
      }
      if constexpr (parts == 2) {
#pragma unroll
        for (double& imaginary : of_y[1]) imaginary = -imaginary;
#pragma unroll
        for (int part = 0; part < parts; part++) {
#pragma unroll
          for (int i = 0; i < Rows / 8; i++) tensor_step<Step>(at_[part][i][j], of_y[1 - part], of_x[i][1]);
        }
      }
    }
  }

  __device__ N entry(int m, int n) const {
    return combine(m, n, N{}, [](double sum, double /*start*/) { return sum; });
  }

  // start + weight times the lane's entry, rounded once.
  __device__ N added_to(N start, double weight, int m, int n) const {
    return combine(m, n, start, [=](double sum, double from) { return fma(weight, sum, from); });
  }

 private:
  static constexpr int parts = RealNumber<N> ? 1 : 2;

  template <class Combine>
  __device__ N combine(int m, int n, N start, Combine with) const {
    const auto part = [&](int p, double from) {
      return RealOf<N>(with(at_[p][m / 2][n / 2][n % 2 * 2 + m % 2], from));
    };
    if constexpr (parts == 1) {
      return part(0, start);
    } else {
      return {part(0, start.re), part(1, start.im)};
    }
  }

  __device__ static int quad() { return int(threadIdx.x) % warp_size / 4; }
  __device__ static int in_quad() { return int(threadIdx.x) % 4; }

  template <int Count>
  __device__ static void widen(N entry, double (&to)[parts][Count], int place) {
    to[0][place] = real_part(entry);
    if constexpr (parts == 2) to[1][place] = imaginary_part(entry);
  }

  double at_[parts][Rows / 8][Cols / 16][4] = {};
};

}  // namespace hyla::cuda
