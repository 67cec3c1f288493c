#include "blas/emulation/stages.hpp"

#include <algorithm>
#include <vector>

namespace hyla::emulation {
namespace {

template <Scalar T>
void update(const Target<T>& target, int row, int col, Number<T> sum) {
  Number<T>& entry = strided(target.c)(row, col);
  entry = updated(target.adds ? entry : Number<T>{}, number_of(target.alpha), sum,
                  target.real_diagonal && row == col + target.region.diagonal);
}

}  // namespace

template <Scalar T>
void Survey<T>::on_cpu() const {
  const auto entries = lines.entries();
  for (Index line = 0; line < round_up(entries.rows, line_unit); line += Refusals::group)
    lines.refused[line / Refusals::group] = line < entries.rows ? 0 : 1;
  for (int line = 0; line < entries.rows; line++) {
    Real<T> sample = 0;
    for (int i = 0; i < sampled_entries; i++)
      sample += least_magnitude(entries(line, i * entries.cols / sampled_entries));
    LineSums<T> sums{};
    for (int k = 0; k < entries.cols; k++) sums.add(entries(line, k), clip_for(sample));
    if (!sums.judge(entries.cols, lines.scales[line])) lines.refused[line / Refusals::group] = 1;
  }
}
HYLA_INSTANTIATE_ON_CPU(Survey);

template <Scalar T>
void ToResidues<T>::on_cpu() const {
  const auto entries = lines.entries();
  std::fill(planes.data, planes.column(Format<T>::planes, 0), 0);
  for (int line = 0; line < entries.rows; line++) {
    if (lines.refused[line / Refusals::group] != 0) continue;
    for (int k = 0; k < entries.cols; k++) {
      typename Format<T>::Whole whole[Format<T>::parts];
      round_to_whole<T>(conjugate_if(lines.conjugated, entries(line, k)), lines.scales[line].to_whole, whole);
      for (int plane = 0; plane < Format<T>::planes; plane++) {
        planes.column(plane, side == Side::left ? place_of_row(line) : line)[k] =
            std::int8_t(moduli_of<T>.residue(whole, plane));
      }
    }
  }
}
HYLA_INSTANTIATE_ON_CPU(ToResidues);

void MultiplyPlanes::on_cpu() const {
  const auto is_used = [](const std::int8_t* line, Index depth) {
    return std::any_of(line, line + depth, [](std::int8_t residue) { return residue != 0; });
  };
  std::fill(sums.data, sums.column(count, 0), 0);
  for (int plane = 0; plane < count; plane++) {
    // Most lines of a small product are padding.
    std::vector<Index> rows;
    for (Index row = 0; row < a.cols; row++) {
      if (is_used(a.column(plane, row), a.rows)) rows.push_back(row);
    }
    for (Index col = 0; col < sums.cols; col++) {
      const std::int8_t* const y = b.column(plane, col);
      if (!is_used(y, b.rows)) continue;
      for (const Index row : rows) {
        const std::int8_t* const x = a.column(plane, row);
        std::int32_t sum = 0;
        // The inner loop's fixed length lets the compiler vectorize it.
        for (Index first = 0; first < a.rows; first += depth_unit) {
          for (Index k = 0; k < depth_unit; k++) sum += x[first + k] * y[first + k];
        }
        sums.column(plane, col)[row] = sum;
      }
    }
  }
}

template <Scalar T>
void Recombine<T>::on_cpu() const {
  const Planes<std::int32_t> wide = sums.as<std::int32_t>();
  const Region& region = target.region;
  for (int col = 0; col < region.cols; col++) {
    for (int row = 0; row < region.rows; row++) {
      if (!region.holds(row, col) || region.refusals.holds(row, col)) continue;
      const auto residue_on = [&](int plane) {
        return moduli_of<T>.of_plane(plane).reduce(wide.column(plane, col)[place_of_row(row)]);
      };
      update(target, row, col, sum_of(moduli_of<T>, row_scales[row].unit, col_scales[col].unit, residue_on));
    }
  }
}
HYLA_INSTANTIATE_ON_CPU(Recombine);

template <Scalar T>
void MultiplyRefused<T>::on_cpu() const {
  const Target<T> whole = target();
  const Range depth{0, product.depth()};
  std::vector<T> memory(Refusals::group * Refusals::group);
  for_each_piece({0, product.c.cols}, Refusals::group, [&](Range cols) {
    for_each_piece({0, product.c.rows}, Refusals::group, [&](Range rows) {
      if (!refusals.holds(rows.begin, cols.begin)) return;
      const Matrix<T> sums = packed(memory.data(), rows.size(), cols.size());
      Product<T>{1, product.a.block(rows, depth), product.b.block(depth, cols), 0, sums, product.summation}
          .on_cpu();
      for_each_entry(Part::all, sums, [&](Index i, Index j) {
        const int row = int(rows.begin + i);
        const int col = int(cols.begin + j);
        if (whole.region.holds(row, col)) update(whole, row, col, number_of(sums(i, j)));
      });
    });
  });
}
HYLA_INSTANTIATE_ON_CPU(MultiplyRefused);

}  // namespace hyla::emulation
