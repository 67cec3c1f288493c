#include "lapack/schur/multishift.hpp"

#include "blas/elementwise.hpp"
#include "blas/product.hpp"

namespace hyla {
namespace {

constexpr int stalls_until_exceptional = 4;
constexpr int stalls_until_coarse = 12;
constexpr int most_stalls = 300;

// The CPU's time grows with the cube of the window's order, and a sweep's with the rows that are left, after
// a fixed cost that equals some hundreds of them. This keeps the two in proportion.
template <Scalar T>
Index usual_window(const Tuning& tuning, Index rows) {
  const double weight = (double(rows) + 400) / (ComplexScalar<T> ? 2 * 4096 : 4096);
  return std::max<Index>(4, std::lround(double(tuning.deflation_window) * std::cbrt(weight)));
}

// A few more rows cost less than another round with the GPU.
template <Scalar T>
Index widest_window(const Tuning& tuning, Index rows) {
  return std::min(rows, usual_window<T>(tuning, rows) * 5 / 4);
}

template <Scalar T>
Index advance_for(const Stream& stream) {
  Index room = stream.tuning().bulge_window;
  if constexpr (have_cuda) {
    if (stream.gpu() != nullptr) room = std::min(room, cuda::widest_bulge_window(*stream.gpu(), sizeof(T)));
  }
  return room / 2;
}

Train train_for(Index rows, Index advance, Index pairs) {
  const Index chains = std::max<Index>(1, divide_up(pairs, bulges_within(advance)));
  return {narrow<int>(rows), int(advance), int(pairs / chains), int(chains)};
}

Index most_windows(Index rows, Index advance, Index pairs) {
  Train train = train_for(rows, advance, pairs);
  train.bulges = int(bulges_within(advance));
  return Index(train.chains) * train.stages();
}

// The shifts in pairs that a real matrix can take.
template <Scalar T>
std::vector<std::complex<double>> paired(const std::vector<std::complex<double>>& shifts) {
  std::vector<std::complex<double>> pairs;
  std::optional<std::complex<double>> single;
  for (std::size_t i = 0; i < shifts.size(); i++) {
    if (!ComplexScalar<T> && shifts[i].imag() != 0) {
      pairs.insert(pairs.end(), {shifts[i], shifts[i + 1]});
      i++;
    } else if (single) {
      pairs.insert(pairs.end(), {*std::exchange(single, std::nullopt), shifts[i]});
    } else {
      single = shifts[i];
    }
  }
  return pairs;
}

}  // namespace

template <Scalar T>
MultishiftQr<T>::MultishiftQr(Executor& executor, Index order)
    : stream_(executor.main()),
      tuning_(executor.tuning()),
      widest_(widest_window<T>(tuning_, order)),
      advance_(advance_for<T>(stream_)),
      store_(stream_, 2 * advance_, order > widest_ ? most_windows(order, advance_, widest_ / 2) : 0),
      u_(stream_, widest_ * widest_),
      product_(stream_, round_up(order, 2) * widest_),
      split_(stream_, 1),
      norm_(stream_),
      pinned_(
          reinterpret_cast<T*>(executor.pinned_workspace((widest_ * (2 * widest_ + 1) + 1) * sizeof(T)))) {}

template <Scalar T>
Index MultishiftQr<T>::solve(const SchurProblem<T>& problem) {
  problem_ = problem;
  Range active = problem.block;
  if (active.empty()) return active.begin;
  Range window = window_for(active);
  Event arrival = fetch_window(window, 0);
  Real<T> largest = 0;
  for (int stalls = 0; stalls <= most_stalls;) {
    arrival->await();
    // Nothing joins the first window to the rest.
    if (window.begin == problem.block.begin) std::fill_n(pinned_, window.size(), T{});
    const Deflation found = deflate_window(host_window(window.size()), host_u(window.size()));
    const Range changed = found.count > 0 ? window : Range{};
    put_window(changed);
    active = {*host_split(), active.end - found.count};
    if (active.empty()) active.begin = problem.block.begin;
    stalls = found.count > 0 ? 0 : stalls + 1;
    if (active.empty()) {
      finish_window(changed);
      break;
    }

    if (stalls == stalls_until_coarse) largest = norm_.largest_part(problem.h.block(active, active));
    const bool stalled = stalls > 0 && (stalls % stalls_until_exceptional == 0 || found.shifts.empty());
    const Shifts shifts = paired<T>(stalled ? exceptional_shifts(window.size()) : found.shifts);
    // After a rich deflation, another is worth more than a sweep.
    const bool is_rich = 100 * found.count >= tuning_.sweep_skip_percent * window.size();
    window = window_for(active);
    const bool sweeps_now = !is_rich && !shifts.empty() && window.begin > active.begin;
    const WindowList<T> windows = sweeps_now ? sweep(active, shifts, window.begin) : store_.list(0, 1, 0);
    arrival = fetch_window(window, stalls < stalls_until_coarse ? 0 : largest);
    // These run while the CPU deflates.
    finish_window(changed);
    finish_sweep(windows, active.end);
  }
  // The pinned memory must be free for the next call.
  stream_.finish();
  return active.end;
}

template <Scalar T>
Range MultishiftQr<T>::window_for(Range active) const {
  // The window takes all that is left if it can, or else all of the last block. It may reach beyond that.
  const Index left = active.end - problem_.block.begin;
  Index order = usual_window<T>(tuning_, active.size());
  for (const Index rows : {active.size(), left}) {
    if (rows == widest_window<T>(tuning_, rows)) order = std::max(order, rows);
  }
  return {active.end - std::min(order, left), active.end};
}

// It also finds the last split at or above the window's top. What is lost beside `largest` splits too.
template <Scalar T>
Event MultishiftQr<T>::fetch_window(Range window, Real<T> largest) {
  const Index first = problem_.block.begin;
  const Matrix<T> to = host_window(window.size());
  stream_.store(Int(first), split_.data());
  for_each_index(stream_, window.begin - first,
                 steps::FindSplits<T>{strided(problem_.h), first + 1,
                                      coarsened(schur::rounding_of<Real<T>>(), largest), split_.data()});
  stream_.template copy<Int>(split_.view(), packed(host_split(), 1));
  const Index joining = window.begin > first ? 1 : 0;
  stream_.template copy<T>(problem_.h.block(window, {window.begin - joining, window.end}),
                           to.col_block({1 - joining, to.cols}));
  return stream_.record();
}

template <Scalar T>
void MultishiftQr<T>::put_window(Range window) {
  if (window.empty()) return;
  const auto& [h, block, wants_form, z] = problem_;
  const Index order = window.size();
  const Index joining = window.begin > block.begin ? 1 : 0;
  stream_.template copy<T>(host_window(order).col_block({1 - joining, order + 1}),
                           h.block(window, {window.begin - joining, window.end}));
  stream_.template copy<T>(host_u(order), packed(u_.data(), order, order));
  // The block's own rows are a product by themselves, whose bits then do not depend on what else is wanted.
  multiply_by_u(Side::right, h.block({block.begin, window.begin}, window));
}

template <Scalar T>
void MultishiftQr<T>::finish_window(Range window) {
  const auto& [h, block, wants_form, z] = problem_;
  if (wants_form) {
    multiply_by_u(Side::right, h.block({0, block.begin}, window));
    multiply_by_u(Side::left, h.block(window, {window.end, h.cols}));
  }
  if (!z.empty()) multiply_by_u(Side::right, z.col_block(window));
}

template <Scalar T>
void MultishiftQr<T>::multiply_by_u(Side side, Matrix<T> c) {
  if (c.empty()) return;
  const Index order = side == Side::left ? c.rows : c.cols;
  const Matrix<const T> u = packed(u_.data(), order, order);
  const Matrix<T> old{product_.data(), c.rows, c.cols, side == Side::left ? order : round_up(c.rows, 2)};
  copy(stream_, Part::all, c, old);
  side == Side::left ? multiply(stream_, 1, adjoint(u), {old}, 0, c) : multiply(stream_, 1, {old}, {u}, 0, c);
}

template <Scalar T>
auto MultishiftQr<T>::exceptional_shifts(Index window_order) const -> Shifts {
  const Matrix<T> h = host_window(window_order).col_block({1, window_order + 1});
  Shifts shifts;
  for (Index i = window_order - 1; i >= 2; i -= 2) {
    const std::complex<double> centre = h(i, i);
    const std::complex<double> offset =
        exceptional_offset * double(rough_size(h(i, i - 1)) + rough_size(h(i - 1, i - 2)));
    shifts.insert(shifts.end(), {centre + offset, centre + std::conj(offset)});
  }
  return shifts;
}

template <Scalar T>
WindowList<T> MultishiftQr<T>::sweep(Range active, const Shifts& shifts, Index first_needed_row) {
  const Matrix<T> h = problem_.h;
  const Train train = train_for(active.size(), advance_, std::ssize(shifts) / 2);
  for (int round = 0; round < train.rounds(); round++) {
    const Range chains = train.moving_chains(round);
    // A chain's windows are numbered in a row, so that finish_sweep takes one chain after the other.
    const WindowList<T> windows =
        store_.list(round + chains.begin * (train.stages() - 2), train.stages() - 2, chains.size());
    const auto window_of = [&](Index chain) { return train.window(Train::stage(round, int(chain))); };
    // The chains to come need the rows from the last one's window on, and the search for splits one more.
    const Index near = std::clamp(active.begin + window_of(train.chains - 1).begin - 1, problem_.block.begin,
                                  first_needed_row);
    ChaseBulges<T> chase{h, active.begin, near, train, round, windows, {}};
    if (round % 2 == 0 && round / 2 < train.chains)
      std::copy_n(shifts.begin() + round * train.bulges, 2 * train.bulges, chase.shifts.begin());
    if (chains.empty()) continue;
    stream_.enqueue(chase);
    const Range after{active.begin + window_of(chains.end - 1).end, active.end};
    const Range above{near, active.begin + window_of(chains.begin).begin};
    stream_.enqueue(ApplyWindows<T>{windows, true, {{{h, Side::left, after, Reach::after}}}});
    stream_.enqueue(ApplyWindows<T>{windows, true, {{{h, Side::right, above, Reach::near_above}}}});
  }
  return store_.list(0, 1, Index(train.chains) * train.stages());
}

template <Scalar T>
void MultishiftQr<T>::finish_sweep(WindowList<T> windows, Index bottom) {
  const auto& [h, block, wants_form, z] = problem_;
  stream_.enqueue(
      ApplyWindows<T>{windows,
                      false,
                      {{{z, Side::right, {0, z.rows}},
                        {h, Side::left, {bottom, wants_form ? h.cols : bottom}},
                        {h, Side::right, {wants_form ? 0 : block.begin, bottom}, Reach::far_above}}}});
}

#define INSTANTIATE(letter, T) template class MultishiftQr<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
