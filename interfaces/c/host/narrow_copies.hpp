#pragma once

#include <list>
#include <utility>
#include <vector>

#include "c/operand.hpp"

namespace hyla {

// 32-bit copies that stand in for a host call's 64-bit integers. What the call has written goes back at the
// end.
class NarrowCopies {
 public:
  NarrowCopies() = default;
  NarrowCopies(const NarrowCopies&) = delete;
  NarrowCopies& operator=(const NarrowCopies&) = delete;
  ~NarrowCopies() {
    for (Copy& each : results_) {
      const Matrix<Int> narrow = each.narrow();
      for_each_entry(Part::all, narrow, [&](Index i, Index k) {
        if (narrow(i, k) != unwritten) each.wide(i, k) = narrow(i, k);
      });
    }
  }

  // An input that does not fit becomes the largest integer.
  void add(IntegerOperand& operand) {
    const Matrix<Index> wide = operand.columns<Index>();
    std::list<Copy>& list = operand.is_read && operand.result().empty() ? inputs_ : results_;
    const Matrix<Int> narrow =
        list.emplace_back(Copy{wide, std::vector<Int>(wide.rows * wide.cols, unwritten)}).narrow();
    if (operand.is_read)
      for_each_entry(Part::all, wide, [&](Index i, Index k) {
        narrow(i, k) = std::in_range<Int>(wide(i, k)) ? Int(wide(i, k)) : std::numeric_limits<Int>::max();
      });
    operand.replace_by(narrow);
  }

 private:
  static constexpr Int unwritten = std::numeric_limits<Int>::min();

  struct Copy {
    Matrix<Index> wide;
    std::vector<Int> entries;

    Matrix<Int> narrow() { return packed(entries.data(), wide.rows, wide.cols); }
  };

  std::list<Copy> inputs_;
  std::list<Copy> results_;
};

}  // namespace hyla
