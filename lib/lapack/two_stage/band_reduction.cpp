#include "lapack/two_stage/band_reduction.hpp"

#include "lapack/common/workspace.hpp"
#include "lapack/qr/leaf.hpp"
#include "lapack/two_stage/band_steps.hpp"
#include "lapack/two_stage/update_factors.hpp"

namespace hyla {
namespace {

// A second strip that is narrow costs more launches than it saves work.
Index strip_width(const Tuning& tuning, Index order, Index band_width) {
  const Index usual = round_up(std::max(tuning.hermitian_strip, order / 8), band_width);
  return 2 * order <= 3 * usual ? order : usual;
}

// The pieces of `whole` between the multiples of `width`.
template <class Visit>
void for_each_aligned(Range whole, Index width, Visit visit) {
  for_each_piece({whole.begin / width * width, whole.end}, width, [&](Range piece) {
    visit(Range{std::max(piece.begin, whole.begin), piece.end});
  });
}

template <Scalar T>
void factor_leaf(Stream& stream, View<T> a, View<T> r, Matrix<T> tau,
                 Index most_blocks = std::numeric_limits<Int>::max()) {
  stream.enqueue(LeafQr<T>{a, r, packed_view(tau.data, tau.rows, 1, a.orientation), most_blocks});
}

template <Scalar T>
BlockReflector<T> reflector(View<T> v, View<T> gram, Matrix<T> tau) {
  return {v, v.row_block({0, 0}), gram, packed_view(tau.data, tau.rows, 1, v.orientation)};
}

}  // namespace

template <Scalar T>
BandReduction<T>::BandReduction(Executor& executor, Spectrum spectrum, Index order)
    : executor_(executor),
      order_(order),
      width_(band_width<T>(executor.main())),
      block_order_(strip_width(executor.tuning(), order, width_)),
      band_(executor.main(), 2 * width_ * round_up(order, width_)),
      left_tau_(executor.main(), order),
      right_tau_(executor.main(), spectrum == Spectrum::singular ? order : 0),
      tall_(executor.main(), round_up(order, width_), (spectrum == Spectrum::singular ? 2 : 3) * width_),
      wide_(executor.main(), 2 * width_, spectrum == Spectrum::singular ? order : 0),
      small_(executor.main(), 2 * width_, width_) {}

template <Scalar T>
Reflectors<const T> BandReduction<T>::p_of_general(Matrix<T> a) const {
  const Range rows{0, past_band().size()};
  return {a.block(rows, past_band()), right_tau_.view().row_block(rows), form::lq};
}

template <Scalar T>
Reflectors<const T> BandReduction<T>::q_of_hermitian(Matrix<T> a) const {
  const Range cols{0, past_band().size()};
  return {a.block(past_band(), cols), left_tau_.view().row_block(cols), form::qr};
}

template <Scalar T>
View<const T> BandReduction<T>::reduce_general(Matrix<T> a) const {
  const Matrix<T> band = packed(band_.data(), width_, 2 * round_up(order_, width_));
  dither(Part::all, a);
  Fork fork(executor_.streams());
  Stream& stream = *executor_.streams().panel;
  for_each_piece({0, order_}, width_, [&](Range panel) {
    const Matrix<T> r = band.block({0, panel.size()}, {2 * panel.begin, panel.begin + panel.end});
    factor_leaf<T>(stream, {a.block({panel.begin, order_}, panel), {}}, {r, {}},
                   left_tau_.view().row_block(panel));
    if (panel.end < order_) reduce_rows(stream, a, panel);
  });
  fork.join();
  return View<T>{band, {}};
}

// With V from the panel's columns and S from its rows, the trailing matrix becomes A - V W - X S.
template <Scalar T>
void BandReduction<T>::reduce_rows(Stream& stream, Matrix<T> a, Range panel) const {
  const Range down{panel.begin, order_};
  const Range rest{panel.end, order_};
  // Near the end there may be fewer reflectors than rows.
  const Index count = std::min(width_, rest.size());
  const Range rows{panel.begin, panel.begin + count};
  const Range below{rows.end, order_};
  const Range first{0, width_};
  const Range second{width_, width_ + count};
  const Matrix<T> v_and_x = tall_.view().block(below, {0, second.end});
  const Matrix<T> w_and_s = wide_.view().block({0, second.end}, rest);
  const Matrix<T> w = w_and_s.row_block(first);
  const Matrix<T> s = w_and_s.row_block(second);
  const Matrix<T> x = v_and_x.col_block(second);
  const Matrix<T> beside = packed(band_.data() + (2 * panel.begin + width_) * width_, width_, count);
  const Matrix<T> tau = right_tau_.view().row_block(rows);

  multiply(stream, 1, {a.block(down, panel), Op::adjoint}, {a.block(down, down)}, 0,
           wide_.view().block(first, down));
  reflector<T>({a.block(down, panel), {}}, {wide_.view().block(first, panel), {}},
               left_tau_.view().row_block(panel))
      .multiply_by_t(stream, Side::left, Op::adjoint, {w, {}});
  subtract_product(stream, {a.block(rows, panel)}, {w}, a.block(rows, rest));
  factor_leaf<T>(stream, {a.block(rows, rest), form::lq}, {beside.row_block({0, count}), form::lq}, tau);

  const Matrix<T> products = small_.view().block({0, second.end}, {0, count});
  copy(stream, Part::all, a.block(below, panel), v_and_x.col_block(first));
  copy(stream, Part::all, a.block(rows, rest), s);
  multiply(stream, 1, {w_and_s}, {s, Op::adjoint}, 0, products);
  multiply(stream, 1, {a.block(below, rest)}, {s, Op::adjoint}, 0, x);
  subtract_product(stream, {v_and_x.col_block(first)}, {products.row_block(first)}, x);
  reflector<T>({s, form::lq}, {products.row_block(second), form::lq}, tau)
      .multiply_by_t(stream, Side::left, Op::adjoint, {x, form::lq});
  subtract_product(stream, {v_and_x}, {w_and_s}, a.block(below, rest));
  if (count < width_)
    copy(stream, Part::all, a.block({rows.end, panel.end}, rest), beside.row_block({count, width_}));
}

template <Scalar T>
void BandReduction<T>::dither(Part part, Matrix<T> a) const {
  if (order_ <= width_ + 1) return;
  for_each_index(executor_.main(), steps::pieces_of(a),
                 steps::Dither<Real<T>>{width_, part, steps::Entries<Real<T>>(a)});
}

template <Scalar T>
View<const T> BandReduction<T>::reduce_hermitian(View<T> a) const {
  const View<T> band = packed_view(band_.data(), 2 * round_up(order_, width_), width_, a.orientation);
  dither(a.orientation.stored(Part::lower), a.stored);
  if (goes_by_strips(a)) {
    for_each_piece({0, order_}, block_order_, [&](Range block) {
      mirror(executor_.main(), a.orientation.stored(Uplo::lower), a.block(block, block).stored);
    });
  } else if (ComplexScalar<T>) {
    // The diagonal's imaginary parts may hold anything.
    clear(executor_.main(), parts_of(diagonal_of(a.stored)).row_block({1, 2}));
  }
  Fork fork(executor_.streams());
  Stream& stream = *executor_.streams().panel;
  // The part of the last update that runs beside this panel's factorization.
  Event updated;
  for_each_piece({0, order_}, width_, [&](Range panel) {
    const Range rest{panel.end, order_};
    if (rest.empty()) return;
    // Near the end there may be fewer reflectors than columns.
    const Index count = std::min(width_, rest.size());
    const Range cols{panel.begin, panel.begin + count};
    const View<T> below = band.row_block({panel.begin + panel.end, panel.begin + panel.end + count});
    const Matrix<T> tau = left_tau_.view().row_block(cols);
    // The update is thinner than QR's, so it hides a leaf only if that has more blocks.
    factor_leaf(stream, a.block(rest, cols), below.col_block({0, count}), tau,
                updated ? 2 * executor_.tuning().qr_hidden_blocks : order_);
    if (updated) stream.wait(updated);
    updated = update_hermitian(stream, a, cols, rest);
    if (count == width_) return;
    const View<T> others = below.col_block({count, width_});
    copy(stream, Part::all, a.block(rest, {cols.end, panel.end}), others);
    reflector(a.block(rest, cols), products_of(count, a.orientation).row_block({0, count}), tau)
        .apply(stream, Side::left, Op::adjoint, others, packed(tall_.data(), width_ * width_));
  });
  fork.join();
  using Entries = steps::Entries<Real<T>>;
  for_each_index(executor_.main(), order_, steps::CopyDiagonalBlocks<Real<T>>{Entries(a), Entries(band)});
  return View<T>{band.stored, {.transposed = !a.transposed()}};
}

// In a small matrix, the whole square costs less than the triangle's larger tiles.
template <Scalar T>
bool BandReduction<T>::goes_by_strips(View<T> a) const {
  return 2 * order_ <= executor_.tuning().hermitian_strip || a.transposed() ||
         !has_aligned_columns(a.stored) || !executor_.device().has_tensor_products();
}

template <Scalar T>
void BandReduction<T>::multiply_trailing(Stream& stream, View<T> a, Range rest, View<T> v, View<T> y) const {
  if (!goes_by_strips(a))
    return multiply_mirrored<T>(stream, Side::left, 1, {a.block(rest, rest)}, v.row_block(rest), 0,
                                y.row_block(rest));
  for_each_aligned(rest, block_order_, [&](Range strip) {
    const Range down{strip.begin, order_};
    const Range below{strip.end, order_};
    multiply(stream, 1, {a.block(down, strip)}, {v.row_block(strip)}, strip.begin == rest.begin ? 0 : 1,
             y.row_block(down));
    multiply(stream, 1, adjoint(a.block(below, strip)), {v.row_block(below)}, 1, y.row_block(strip));
  });
}

// update_factors.hpp has the formulas.
template <Scalar T>
Event BandReduction<T>::update_hermitian(Stream& stream, View<T> a, Range panel, Range rest) const {
  const Index count = panel.size();
  const View<T> uyu = packed_view(tall_.data(), tall_.view().rows, 3 * count, a.orientation);
  const View<T> uy = uyu.col_block({0, 2 * count});
  const View<T> yu = uyu.col_block({count, 3 * count});
  const View<T> v = uyu.block(rest, {0, count});
  const View<T> products = products_of(count, a.orientation);

  copy(stream, Part::all, a.block(rest, panel), v);
  multiply_trailing(stream, a, rest, uy.col_block({0, count}), yu.col_block({0, count}));
  multiply(stream, 1, adjoint(uy.row_block(rest)), {v}, 0, products);
  stream.enqueue(FormUpdateFactors<T>{uyu.row_block(rest), products, left_tau_.data() + panel.begin});

  const auto update = [&](Stream& on, Range cols) {
    if (cols.end == order_ && !goes_by_strips(a)) {
      return multiply_into_triangle<T>(on, Hermitian::result, -1, {uy.row_block(cols)}, {yu.row_block(cols)},
                                       1, {a.block(cols, cols)});
    }
    for_each_aligned(cols, block_order_, [&](Range strip) {
      const Range down{strip.begin, order_};
      subtract_product(on, {uy.row_block(down)}, adjoint(yu.row_block(strip)), a.block(down, strip));
    });
  };
  if (rest.size() < std::max(2 * width_ + 1, executor_.tuning().band_look_ahead_from)) {
    update(stream, rest);
    return nullptr;
  }
  Stream& beside = *executor_.streams().update;
  const Range next{rest.begin, rest.begin + width_};
  beside.wait(stream.record());
  update(stream, next);
  update(beside, {next.end, order_});
  return beside.record();
}

#define INSTANTIATE(letter, T) template class BandReduction<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
