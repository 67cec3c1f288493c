// Boxes of cells, and the orders in which the GPU's threads take them.
#pragma once

#include <algorithm>
#include <array>

#include "portable.hpp"

namespace wavefront {

// i, j and k in the whole grid.
using Cell = std::array<int, 3>;

// The side of a cell or of a rank, along an axis.
enum Side { lower = -1, upper = 1 };

constexpr Side opposite(Side side) { return side == lower ? upper : lower; }

struct Box {
  Cell first;
  std::array<int, 3> size;

  PORTABLE int count() const { return size[0] * size[1] * size[2]; }

  PORTABLE bool contains(const Cell& cell) const {
    bool inside = true;
    for (int a = 0; a < 3; a++) inside = inside && cell[a] >= first[a] && cell[a] < first[a] + size[a];
    return inside;
  }

  // Consecutive numbers keep i + j constant, and so are neighbours in a skewed Layout.
  PORTABLE Cell skewed_cell(int number) const {
    const int i = number % size[0];
    const int row = number / size[0];
    return {first[0] + i, first[1] + (row + i * (size[1] - 1)) % size[1], first[2] + row / size[1]};
  }

  Box slice(int axis, int from, int thickness) const {
    Box part = *this;
    part.first[axis] = from;
    part.size[axis] = thickness;
    return part;
  }

  // The outermost layers on one side, and the layers just beyond them.
  Box face(int axis, Side side, int layers) const {
    return slice(axis, side == lower ? first[axis] : first[axis] + size[axis] - layers, layers);
  }
  Box beyond(int axis, Side side, int layers) const {
    return slice(axis, side == lower ? first[axis] - layers : first[axis] + size[axis], layers);
  }

  Box widened(int by) const {
    return {{first[0] - by, first[1] - by, first[2] - by},
            {size[0] + 2 * by, size[1] + 2 * by, size[2] + 2 * by}};
  }

  int hyperplanes() const { return size[0] + size[1] + size[2] - 2; }
};

// The cells of a box that are `step` steps from its corner on one side. None depends on another in a sweep.
class Hyperplane {
 public:
  Hyperplane(const Box& box, Side from, int step) : bounds_(box) {
    const int distance = from == lower ? step : box.hyperplanes() - 1 - step;
    sum_ = box.first[0] + box.first[1] + box.first[2] + distance;
    for (int a = 0; a < 3; a++) {
      const int least = std::max(0, distance - (box.hyperplanes() - box.size[a]));
      bounds_ = bounds_.slice(a, box.first[a] + least, std::min(distance + 1, box.size[a]) - least);
    }
  }

  // There is a candidate for each i and k. Some have their j outside the box.
  PORTABLE int candidates() const { return bounds_.size[0] * bounds_.size[2]; }

  template <class Work>
  PORTABLE void visit(int candidate, const Work& work) const {
    const int i = bounds_.first[0] + candidate % bounds_.size[0];
    const int k = bounds_.first[2] + candidate / bounds_.size[0];
    const Cell cell{i, sum_ - i - k, k};
    if (bounds_.contains(cell)) work(cell);
  }

 private:
  Box bounds_;
  int sum_;
};

}  // namespace wavefront
