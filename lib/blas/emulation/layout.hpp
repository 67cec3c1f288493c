// Cuts an emulated product into blocks whose planes fit in a given amount of memory.
#pragma once

#include <cmath>

#include "blas/emulation/stages.hpp"

namespace hyla::emulation {

template <Scalar T>
class Layout {
 public:
  // The scales and refusals are for the whole product, and the planes for one block.
  struct Arrays {
    LineScale<Real<T>>* row_scales;
    LineScale<Real<T>>* col_scales;
    std::uint64_t* refused_rows;
    std::uint64_t* refused_cols;
    std::int8_t* a;
    std::int8_t* b;
    std::byte* sums;
  };

  // A is converted again for each block of columns, so those are the wider.
  Layout(Form form, ProductSize size, Index most_bytes)
      : form_(form), all_rows_(round_up(size.rows, line_unit)), all_cols_(round_up(size.cols, line_unit)) {
    const Index per_plane = std::max<Index>(0, most_bytes - bytes()) / Format<T>::planes;
    const auto side = Index(std::sqrt(per_plane));
    const Index beside_one_tile = (per_plane / line_unit - sum_bytes() * line_unit) / 2;
    depth_ = even_piece(size.depth, std::min({side, beside_one_tile, deepest_sum}), depth_unit);
    const auto fitting = [&](Index others) {
      return (per_plane - depth_ * others) / (depth_ + sum_bytes() * others);
    };
    cols_ = even_piece(all_cols_, fitting(even_piece(all_rows_, side / 4, line_unit)), line_unit);
    rows_ = even_piece(all_rows_, fitting(cols_), line_unit);
  }

  Form form() const { return form_; }
  Index rows() const { return rows_; }
  Index cols() const { return cols_; }
  Index depth() const { return depth_; }

  // More than was allowed, if even the smallest block does not fit.
  Index bytes() const {
    Index sum = alignment;
    for (const Index each : sizes()) sum += round_up(each, alignment);
    return sum;
  }

  Arrays arrays_in(std::byte* memory) const {
    memory += -reinterpret_cast<std::uintptr_t>(memory) % alignment;
    const auto all = sizes();
    const auto* size = all.data();
    const auto place = [&]<class Entry>(Entry*& array) {
      array = reinterpret_cast<Entry*>(std::exchange(memory, memory + round_up(*size++, alignment)));
    };
    Arrays arrays{};
    auto& [row_scales, col_scales, refused_rows, refused_cols, a, b, sums] = arrays;
    place(row_scales), place(col_scales), place(refused_rows), place(refused_cols), place(a), place(b),
        place(sums);
    return arrays;
  }

 private:
  static constexpr Index alignment = 1024;

  // The size of equal pieces of whole units, none above `most` unless that is under one unit.
  static Index even_piece(Index whole, Index most, Index unit) {
    return round_up(divide_up(whole, divide_up(whole, std::max(unit, most / unit * unit))), unit);
  }

  Index sum_bytes() const { return form_ == Form::hopper ? 1 : 4; }

  // In the order of Arrays.
  std::array<Index, 7> sizes() const {
    constexpr Index scale = sizeof(LineScale<Real<T>>);
    constexpr Index per_refusal_byte = Refusals::group / sizeof(std::uint64_t);
    constexpr Index planes = Format<T>::planes;
    return {all_rows_ * scale,
            all_cols_ * scale,
            all_rows_ / per_refusal_byte,
            all_cols_ / per_refusal_byte,
            planes * depth_ * rows_,
            planes * depth_ * cols_,
            planes * rows_ * cols_ * sum_bytes()};
  }

  Form form_;
  Index all_rows_;
  Index all_cols_;
  Index rows_ = 0;
  Index cols_ = 0;
  Index depth_ = 0;
};

}  // namespace hyla::emulation
