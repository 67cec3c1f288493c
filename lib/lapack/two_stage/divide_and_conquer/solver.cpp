#include "lapack/two_stage/divide_and_conquer/solver.hpp"

#include "blas/elementwise.hpp"
#include "blas/product.hpp"

namespace hyla {
namespace {

// The unit is such that the top merge is nearly even, and that GEMM's factors start on 16 bytes.
std::vector<steps::Level> plan_levels(Index slots, Index largest_unit) {
  Index unit = slots;
  while (unit > largest_unit) unit = divide_up(unit, 2);
  unit = round_up(unit, 4);
  std::vector<steps::Level> levels{{slots, unit, 1}};
  while (levels.back().width() < slots) levels.push_back({slots, unit, levels.back().width()});
  return levels;
}

}  // namespace

// A square bidiagonal matrix gets a column of zeros, whose slot is the last and never mixes with the others.
template <Scalar T>
DivideAndConquer<T>::DivideAndConquer(Executor& executor, const steps::Survey& survey)
    : executor_(executor),
      survey_(survey),
      spectrum_(survey.spectrum),
      order_(survey.order()),
      levels_(plan_levels(order_ + (spectrum_ == Spectrum::singular ? 1 : 0), executor.tuning().merge_unit)),
      diagonals_(executor.main(), order_, 2),
      slots_(executor.main(), order_ + 1, top() + 2),
      poles_(executor.main(), order_ + 1, top() + 1),
      roots_(executor.main(), order_ + 1, top() + 1),
      members_(executor.main(), order_ + 1, top() + 1),
      refined_(executor.main(), order_),
      slot_at_(executor.main(), order_) {}

template <Scalar T>
steps::Merge DivideAndConquer<T>::merge(Index level) const {
  return {spectrum_,
          levels_[level],
          diagonal(),
          off_diagonal(),
          &slots_.view()(0, level),
          &slots_.view()(0, level + 1),
          &poles_.view()(0, level),
          &roots_.view()(0, level),
          &members_.view()(0, level)};
}

template <Scalar T>
void DivideAndConquer<T>::find_values(const Scaling* undo, Real<T>* values) const {
  Stream& stream = executor_.main();
  const Index slots = levels_[0].slots;
  for_each_index(stream, slots, steps::StartSlots{spectrum_, diagonal(), off_diagonal(), slots_.data()});
  for (Index level = 0; level <= top(); level++) {
    for_each_index(stream, slots, steps::FindGroups{merge(level)});
    for_each_index(stream, slots, steps::FindRoots{merge(level)});
    for_each_index(stream, slots, steps::FindCouplings{merge(level)});
    for_each_index(stream, slots, steps::FinishSlots{merge(level)});
  }
  for_each_index(stream, order_,
                 steps::RefineValues{survey_, diagonal(), off_diagonal(), merge(top()).after,
                                     std::numeric_limits<Real<T>>::digits, refined_.data()});
  for_each_index(
      stream, order_,
      steps::SortValues<Real<T>>{spectrum_, order_, refined_.data(), undo, values, slot_at_.data()});
}

template <Scalar T>
void DivideAndConquer<T>::form_vectors(Side side, Index first, View<T> to, Matrix<Real<T>> work) const {
  using R = Real<T>;
  using Entries = steps::Entries<R>;
  if (to.empty()) return;
  Stream& stream = executor_.main();
  const Index widest = stack_width(0);
  const Matrix<R> weights = work.col_block({0, widest});
  // The input of each level. Two places take turns, and the narrower never gets the top's.
  const auto halves = [&](Index level) {
    const Index begin = (top() - level) % 2 == 0 ? widest : 2 * widest;
    return work.col_block({begin, begin + stack_width(top() - level)});
  };
  fill(stream, Part::all, 1, 1, halves(0));
  for (Index level = 0; level < top(); level++) {
    for_each_index(stream, order_,
                   steps::WriteMerge<R>{merge(level), side, order_, nullptr, Entries(weights)});
    if (levels_[level].width() < executor_.tuning().merge_gemm_from) {
      for_each_index(stream, order_,
                     steps::MultiplyHalves<R>{levels_[level], order_, Entries(halves(level)),
                                              Entries(weights), Entries(halves(level + 1))});
      continue;
    }
    for (Index begin = 0; begin < order_; begin = levels_[level].node_of(begin).end) {
      const steps::Node node = levels_[level].node_of(begin);
      const Range cols{0, std::min(node.end, order_) - begin};
      multiply_halves(node, halves(level), weights.col_block(cols), {halves(level + 1).col_block(cols), {}});
    }
  }
  for_each_piece({0, to.cols()}, widest, [&](Range cols) {
    for_each_index(stream, cols.size(),
                   steps::WriteMerge<R>{merge(top()), side, order_, slot_at_.data() + first + cols.begin,
                                        Entries(weights)});
    const auto merge_into = [&](View<R> product) {
      multiply_halves(levels_.back().node_of(0), halves(top()), weights.col_block({0, cols.size()}), product);
    };
    if constexpr (ComplexScalar<T>) {
      // The lower levels' other place is free by now.
      const View<R> product = packed_view(&work(0, 2 * widest), order_, cols.size(), to.orientation);
      merge_into(product);
      for_each_index(stream,
                     steps::MakeComplex<R>{Entries(product.stored), Entries(to.col_block(cols).stored)});
    } else {
      merge_into(to.col_block(cols));
    }
  });
  if (spectrum_ != Spectrum::eigen) return;
  const steps::MendTails<R> mend{
      survey_, diagonal(), off_diagonal(), refined_.data(), slot_at_.data() + first, Entries(to)};
  for_each_index(stream, mend);
}

template <Scalar T>
void DivideAndConquer<T>::multiply_halves(const steps::Node& node, Matrix<Real<T>> halves,
                                          Matrix<Real<T>> weights, View<Real<T>> to) const {
  for (Range half : {Range{node.begin, node.middle}, Range{node.middle, node.end}}) {
    half.end = std::min(half.end, order_);
    if (half.empty()) continue;
    const Op op = to.transposed() ? Op::transpose : Op::none;
    Factor<Real<T>> a{halves.block(half, {0, half.size()}), op};
    Factor<Real<T>> b{weights.row_block(half), op};
    if (to.transposed()) std::swap(a, b);
    multiply(executor_.main(), 1, a, b, 0, to.row_block(half).stored);
  }
}

#define INSTANTIATE(letter, T) template class DivideAndConquer<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
