// Launches the kernel of tensor_product.cuh: chooses the size of the tiles, and the number of slices that the
// inner dimension is cut into.

#include "blas/cuda/tensor_map.hpp"
#include "blas/cuda/tensor_product.cuh"

namespace hyla::cuda {

template <class N>
using SmallTiles =
    ProductShape<2, 2, 32, 32, sizeof(N) == 4 ? 32 : 16, 3, RealNumber<N> ? 8 : 4, RealNumber<N> ? 4 : 2>;
template <class N>
using LargeTiles =
    std::conditional_t<RealNumber<N>, ProductShape<2, 2, 64, 32, 128 / sizeof(N), 4, 16, 2>, SmallTiles<N>>;
// For the products with a complex band's 32 columns, which would leave half of a small tile empty.
template <class N>
using NarrowTiles = std::conditional_t<RealNumber<N>, SmallTiles<N>, ProductShape<4, 1, 16, 32, 16, 3, 4, 3>>;

constexpr int adding_warps = 8;

// Adds up the slices' partial products, in a fixed order. A lane takes an entry, and a warp every eighth
// slice.
template <class N>
__global__ __launch_bounds__(adding_warps* warp_size) void add_slices_kernel(const N* partials, int slices,
                                                                             Update update, Part part,
                                                                             Strided<N> c) {
  __shared__ N sums[adding_warps][warp_size];
  const int warp = int(threadIdx.x) / warp_size;
  const int lane = int(threadIdx.x) % warp_size;
  const int entry = int(blockIdx.x) * warp_size + lane;
  const int row = entry % c.rows;
  const int col = entry / c.rows;
  const Range kept = rows_in(part, col, c.rows);
  const bool exists = col < c.cols && row >= kept.begin && row < kept.end;
  await_previous_kernel();
  const N old = load_if(exists && warp == 0 && update.adds, &c(row, col));
  N sum{};
#pragma unroll 8
  for (int slice = warp; slice < slices; slice += adding_warps)
    sum = plus(sum, load_if(exists, partials + entry + slice * c.rows * c.cols));
  sums[warp][lane] = sum;
  __syncthreads();
  if (warp != 0) return;
  for (int other = 1; other < adding_warps; other++) sum = plus(sum, sums[other][lane]);
  sum = plus(old, scaled(sum, RealOf<N>(update.weight)));
  store_if(exists, &c(row, col), update.real_diagonal && row == col ? from_real<N>(real_part(sum)) : sum);
}

template <class N, class Shape>
struct ProductKernel {
  void (*function)(ProductProblem<N>);
  int shared_bytes;

  // At most one factor is transposed.
  static ProductKernel of(bool a_transposed, bool b_transposed) {
    if (a_transposed) return of<Storage::along_depth, true>();
    return b_transposed ? of<Storage::across_depth, false>() : of<Storage::across_depth, true>();
  }

  template <Storage X, bool YAlongDepth>
  static ProductKernel of() {
    return {product_kernel<N, Shape, X, YAlongDepth>,
            sizeof(typename ProductTile<N, Shape, X, YAlongDepth>::Ring)};
  }

  static void prepare() {
    for (const ProductKernel& kernel : {of(false, false), of(false, true), of(true, false)})
      allow_shared_bytes(kernel.function, kernel.shared_bytes);
  }
};

template <class N>
ProductKernel<N, NarrowTiles<N>> mirrored_kernel() {
  return ProductKernel<N, NarrowTiles<N>>::template of<Storage::mirrored, true>();
}

// The inner dimension is sliced if the tiles alone would leave processors idle, or would hold them so long
// that a more urgent stream had to wait.
template <class Shape, Scalar T>
void launch_product(const Gpu& gpu, const TensorProduct<T>& product, ProductKernel<Number<T>, Shape> kernel) {
  const auto [update, a, b, part, c, deepest_slice, waves, least_slices, only, a_symmetry] = product;
  using N = Number<T>;
  constexpr Index thinnest_slice = 64;
  const Index depth = a.cols() + (a_symmetry ? Shape::rows : 0);
  const Index tiles = TileOrder<Shape>{narrow<int>(c.rows), narrow<int>(c.cols), part}.count();
  const Index to_fill = std::min(gpu.card.multiprocessors * Shape::resident / tiles, depth / thinnest_slice);
  const Index fitting = scratch_bytes / Index(sizeof(T)) / (c.rows * c.cols);
  const bool side_by_side = to_fill > 1 && fitting > 3 && fitting >= least_slices && only.rows == nullptr;
  Index slices = side_by_side ? std::min(to_fill, fitting)
                              : std::max(std::min(to_fill, depth / 256), divide_up(depth, deepest_slice));
  if (tiles > most_chained_tiles) slices = 1;
  slices = std::max(slices, least_slices);
  const Index slice_depth = round_up(divide_up(depth, slices), Shape::depth);
  slices = divide_up(depth, slice_depth);

  ProductProblem<N> problem{tensor_map(words_of<T>(a.matrix), a.op != Op::none ? Shape::rows : Shape::depth),
                            tensor_map(words_of<T>(b.matrix), b.op == Op::none ? Shape::cols : Shape::depth),
                            a.op == Op::adjoint || a_symmetry == Symmetry::hermitian,
                            b.op == Op::adjoint,
                            strided(c),
                            narrow<int>(depth),
                            update,
                            part,
                            narrow<int>(tiles),
                            int(slice_depth),
                            only};
  if (a_symmetry) problem.x_mirror = tensor_map(words_of<T>(a.matrix), Shape::rows);
  auto* partials = reinterpret_cast<T*>(gpu.scratch);
  if (side_by_side) {
    problem.c = strided(packed(partials, c.rows, c.cols));
    problem.update = {};
    problem.slice_step = c.rows * c.cols;
  } else if (slices > 1) {
    problem.chain = reinterpret_cast<ProductChain*>(gpu.counters);
  }
  launch(gpu, kernel.function, {tiles * slices, Shape::threads, kernel.shared_bytes, Start::early}, problem);
  if (!side_by_side) return;
  launch(gpu, add_slices_kernel<N>,
         {divide_up(c.rows * c.cols, warp_size), adding_warps * warp_size, 0, Start::early}, problem.c.data,
         int(slices), update, part, strided(c));
}

const KernelSetup tensor_product_setup([](Card& card) {
  if (!card.tensor_products) return;
  for_each_number_type([]<class N>(N /*type*/) {
    ProductKernel<N, SmallTiles<N>>::prepare();
    ProductKernel<N, LargeTiles<N>>::prepare();
    ProductKernel<N, NarrowTiles<N>>::prepare();
    allow_shared_bytes(mirrored_kernel<N>().function, mirrored_kernel<N>().shared_bytes);
  });
});

template <Scalar T>
void TensorProduct<T>::on_gpu(const Gpu& gpu) const {
  using Large = LargeTiles<Number<T>>;
  const Index blocks = TileOrder<Large>{narrow<int>(c.rows), narrow<int>(c.cols), part}.count() *
                       std::max(least_slices, divide_up(a.cols(), deepest_slice));
  using Narrow = NarrowTiles<Number<T>>;
  const auto launch_with = [&]<class Shape>(Shape /*tiles*/) {
    launch_product(gpu, *this, ProductKernel<Number<T>, Shape>::of(a.op != Op::none, b.op != Op::none));
  };
  if (a_symmetry) {
    launch_product(gpu, *this, mirrored_kernel<Number<T>>());
  } else if (ComplexScalar<T> && c.cols <= Narrow::cols) {
    launch_with(Narrow{});
  } else if (c.rows >= Large::rows && blocks >= waves_for_large_tiles * gpu.card.multiprocessors) {
    launch_with(Large{});
  } else {
    launch_with(SmallTiles<Number<T>>{});
  }
}

HYLA_INSTANTIATE_ON_GPU(TensorProduct);

}  // namespace hyla::cuda
