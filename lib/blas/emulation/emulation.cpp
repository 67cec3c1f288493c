#include "blas/emulation/emulation.hpp"

#include "blas/elementwise.hpp"
#include "blas/emulation/layout.hpp"
#include "core/tuning.hpp"
#include "runtime/spare_memory.hpp"

namespace hyla {
namespace emulation {
namespace {

// With fewer terms the guard would refuse nearly all lines.
constexpr Index shallowest = 64;

Form form_on(const Stream& stream) {
  if constexpr (have_cuda) {
    if (stream.gpu() != nullptr && stream.tuning().emulation_portable == 0 && has_hopper_form(*stream.gpu()))
      return Form::hopper;
  }
  return Form::portable;
}

bool is_forced(const Stream& stream) { return stream.tuning().emulation == 2; }

// On Hopper, refused entries must run on the tensor cores, or they would be much slower than by cuBLAS.
template <Scalar T>
bool refusal_is_bearable([[maybe_unused]] const Stream& stream, [[maybe_unused]] const Product<T>& product) {
  if constexpr (have_cuda) {
    if (!is_forced(stream) && !stream.device().has_slow_double())
      return refuses_cheaply(*stream.gpu(), product);
  }
  return true;
}

// The ranges begin at whole groups.
template <Scalar T>
Target<T> block_of(Target<T> target, Range rows, Range cols) {
  const Refusals all = target.region.refusals;
  target.c = target.c.block(rows, cols);
  target.region = {int(rows.size()),
                   int(cols.size()),
                   target.region.part,
                   int(cols.begin - rows.begin),
                   {all.rows + rows.begin / Refusals::group, all.cols + cols.begin / Refusals::group}};
  return target;
}

// Queues the stages of products that have a beta of 0 or 1, and whose result is not doubled.
template <Scalar T>
class Emulator {
 public:
  Emulator(Stream& stream, const Layout<T>& layout, std::byte* memory)
      : stream_(stream), layout_(layout), arrays_(layout.arrays_in(memory)) {}

  void run(const Product<T>& product) {
    product.for_each_slice(layout_.depth(), [&](const Product<T>& slice) { run_slice(slice); });
  }

 private:
  void run_slice(const Product<T>& p) {
    const Lines<T> a{p.a, p.a.op == Op::adjoint, arrays_.row_scales, arrays_.refused_rows};
    const Lines<T> b{{p.b.matrix, p.b.op == Op::none ? Op::transpose : Op::none},
                     p.b.op == Op::adjoint,
                     arrays_.col_scales,
                     arrays_.refused_cols};
    const auto [fewer, more] = a.count() < b.count() ? std::pair(a, b) : std::pair(b, a);
    stream_.enqueue(Survey<T>{fewer, {}});
    stream_.enqueue(Survey<T>{more, fewer.as_partners()});
    const MultiplyRefused<T> refused{p, {a.refused, b.refused}};
    const bool lower = p.part_of_c() == Part::lower;
    const bool upper = p.part_of_c() == Part::upper;
    Range converted_rows{};
    for_each_piece({0, p.c.cols}, layout_.cols(), [&](Range strip) {
      convert(Side::right, b.part(strip), a.as_partners());
      const Range needed{lower ? strip.begin : 0, upper ? strip.end : p.c.rows};
      for_each_piece(needed, layout_.rows(), [&](Range rows) {
        if (rows.begin != converted_rows.begin || rows.end != converted_rows.end)
          convert(Side::left, a.part(rows), b.as_partners());
        converted_rows = rows;
        const Range cols{upper ? std::max(strip.begin, rows.begin) : strip.begin,
                         lower ? std::min(strip.end, rows.end) : strip.end};
        Planes<std::int8_t> b_planes = planes_of(Side::right, b.part(strip));
        b_planes.data = b_planes.column(0, cols.begin - strip.begin);
        multiply_block(a.part(rows), b.part(cols), b_planes, block_of(refused.target(), rows, cols));
      });
    });
    stream_.enqueue(refused);
  }

  Planes<std::int8_t> planes_of(Side side, const Lines<T>& lines) const {
    return {side == Side::left ? arrays_.a : arrays_.b, round_up(lines.depth(), depth_unit),
            round_up(lines.count(), line_unit)};
  }

  void convert(Side side, const Lines<T>& lines, Partners partners) {
    stream_.enqueue(ToResidues<T>{lines, partners, side, layout_.form(), planes_of(side, lines)});
  }

  // B's planes may hold more lines than `cols`.
  void multiply_block(const Lines<T>& rows, const Lines<T>& cols, Planes<std::int8_t> b,
                      const Target<T>& target) {
    constexpr int count = Format<T>::planes;
    const Planes<std::int8_t> a = planes_of(Side::left, rows);
    const Planes<std::byte> sums{arrays_.sums, a.cols, round_up(cols.count(), line_unit)};
    if (layout_.form() == Form::portable) {
      stream_.enqueue(MultiplyPlanes{a, b, sums.as<std::int32_t>(), count});
    } else if constexpr (have_cuda) {
      MultiplyAndReduce product{
          a, b, sums.as<std::uint8_t>(), count, {}, target.region, stream_.tuning().emulation_block_depth};
      for (int plane = 0; plane < count; plane++) product.moduli.at(plane) = moduli_of<T>.of_plane(plane);
      product.on_gpu(*stream_.gpu());
    }
    stream_.enqueue(Recombine<T>{sums, layout_.form(), rows.scales, cols.scales, target});
  }

  Stream& stream_;
  const Layout<T>& layout_;
  typename Layout<T>::Arrays arrays_;
};

}  // namespace
}  // namespace emulation

template <Scalar T>
bool gains_from_emulation(const Stream& stream, Accuracy accuracy, ProductSize size) {
  using namespace emulation;
  const Tuning& tuning = stream.tuning();
  if (tuning.emulation == 0 || size.depth < shallowest || accuracy == Accuracy::for_refinement) return false;
  if (size.rows == 0 || size.cols == 0) return false;
  if (is_forced(stream)) return true;
  const bool slow = stream.device().has_slow_double();
  if (slow ? !std::same_as<Real<T>, double> : form_on(stream) != Form::hopper || std::same_as<T, double>)
    return false;
  // The passes over A, B and C each cost the more, the thinner the product is in the third direction. They
  // count least where the native product is slowest.
  const auto rows = double(size.rows);
  const auto cols = double(size.cols);
  const auto depth = double(size.depth);
  const double thickness =
      3 / (1 / rows + 1 / cols + 1 / depth) * (slow || std::same_as<T, std::complex<float>> ? 3 : 1);
  const double work = rows * cols * depth * (ComplexScalar<T> ? 4 : 1) * (slow ? 32 : 1);
  return thickness >= double(tuning.emulation_thinnest) && work >= std::pow(tuning.emulation_from, 3);
}

template <Scalar T>
bool try_to_emulate(Stream& stream, const Product<T>& product) {
  using namespace emulation;
  const Index cols = product.fills_one_triangle() ? divide_up(product.c.cols, 2) : product.c.cols;
  if (product.has_hermitian_factor() || product.summation.is_sparse ||
      !gains_from_emulation<T>(stream, product.summation.accuracy, {product.c.rows, cols, product.depth()}))
    return false;
  Product<T> plain = product;
  if (product.beta != T{0}) plain.beta = 1;
  if (product.fills_one_triangle()) plain.hermitian = Hermitian::result;
  if (!refusal_is_bearable(stream, plain)) return false;

  SpareMemory& spare = stream.spare_memory();
  const Layout<T> layout(form_on(stream), {product.c.rows, product.c.cols, product.depth()},
                         spare.share_of(stream));
  std::byte* const memory = spare.take(stream, layout.bytes());
  if (memory == nullptr) return false;

  const bool hermitian = product.has_real_diagonal();
  if (plain.beta != product.beta)
    scale_by<T>(stream, product.beta, product.part_of_c(), {product.c}, hermitian);
  Emulator<T> emulator(stream, layout, memory);
  emulator.run(plain);
  if (product.hermitian == Hermitian::doubled_result) {
    std::swap(plain.a.matrix, plain.b.matrix);
    plain.alpha = hermitian ? conjugate_of(plain.alpha) : plain.alpha;
    plain.beta = 1;
    emulator.run(plain);
  }
  return true;
}

#define INSTANTIATE(letter, T)                                                 \
  template bool gains_from_emulation<T>(const Stream&, Accuracy, ProductSize); \
  template bool try_to_emulate(Stream&, const Product<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
