#include "blas/swap.hpp"
#include "lapack/lu/lu.hpp"
#include "transfer/streaming/slabs.hpp"

namespace hyla {

template <Scalar T>
Int lu_out_of_core(Staging& staging, View<T> a, Int* ipiv, View<T> b) {
  const HostPasses<T> host = begin_out_of_core(staging, a, Part::all, b);
  Stream& stream = staging.executor.main();
  const Index count = std::min(a.rows(), a.cols());
  const Buffer<Int> integers(stream, count + 1);
  const Pivots pivots{integers.data(), count};
  Slabs<T> slabs(staging.executor, a.rows(), std::max(a.cols(), b.cols()), staging.overwritten);

  // Until the end, each slab of L keeps the order of rows that it was factored in.
  std::vector<Range> factored;
  const auto eliminate = [&](Matrix<T> x) {
    for (const Range cols : factored) {
      swap_rows(slabs.stream(), x.row_block({cols.begin, x.rows}), pivots.part(cols));
      slabs.substitute(a, Uplo::lower, Diagonal::unit, Op::none, cols, x);
    }
  };
  for (const Range cols : slabs.cut(a.cols())) {
    const Range own{cols.begin, std::min(cols.end, count)};
    slabs.revise(a.block({0, a.rows()}, cols), Part::all, [&](Matrix<T> slab) {
      eliminate(slab);
      if (own.empty()) return;
      factor_lu(staging.executor, slab.row_block({own.begin, slab.rows}), pivots.part(own),
                integers.data() + count);
      factored.push_back(own);
    });
  }
  stream.copy_now<Int>(packed(pivots.data, count), packed(ipiv, count));

  const Int info = first_zero_on_diagonal(a.stored);
  if (info == 0) {
    slabs.revise_all(b, [&](Matrix<T> x) {
      eliminate(x);
      slabs.substitute(a, Uplo::upper, Diagonal::stored, Op::none, {0, count}, x);
    });
  }
  for (const Range cols : factored)
    host.swap_rows(ConstPivots{ipiv, count}.part({cols.end, count}), a.block({cols.end, a.rows()}, cols));
  return info;
}

#define INSTANTIATE(letter, T) template Int lu_out_of_core(Staging&, View<T>, Int*, View<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
