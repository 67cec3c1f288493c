// Where the unknowns of each cell are in memory.
#pragma once

#include "box.hpp"
#include "vector.hpp"

namespace wavefront {

// Numbers the cells of a box. A skewed layout moves each column i down by i rows, which makes the cells of a
// hyperplane at one k consecutive, and wastes only two triangles at the ends.
struct Layout {
  std::array<int, 3> stride;
  int origin;
  int slots;

  Layout(const Box& box, bool skewed)
      : stride{skewed ? box.size[0] + 1 : 1, box.size[0], box.size[0] * box.size[1]},
        origin(-box.first[0] * stride[0] - box.first[1] * stride[1] - box.first[2] * stride[2]),
        slots(box.count() + (skewed ? box.size[0] * box.size[0] : 0)) {}

  PORTABLE int slot(const Cell& cell) const {
    return origin + cell[0] * stride[0] + cell[1] * stride[1] + cell[2] * stride[2];
  }
};

// A view of vectors in groups of `lanes`. A group holds its densities, then its first momenta, and so on.
template <int lanes>
struct Field {
  double* data;

  static int groups(int slots) { return (slots + lanes - 1) / lanes; }
  static int doubles(int slots) { return groups(slots) * lanes * unknowns; }

  PORTABLE double* address(unsigned slot) const {
    return data + (slot / lanes * lanes * unknowns + slot % lanes);
  }

  PORTABLE Vector operator[](int slot) const {
    const double* at = address(slot);
    return {{at[0], at[lanes], at[2 * lanes], at[3 * lanes], at[4 * lanes]}};
  }

  PORTABLE Vector latest(int slot) const {
    Vector value{};
    for (int m = 0; m < unknowns; m++) value[m] = read_latest(address(slot) + m * lanes);
    return value;
  }

  PORTABLE void set(int slot, const Vector& value) const {
    for (int m = 0; m < unknowns; m++) address(slot)[m * lanes] = value[m];
  }
};

}  // namespace wavefront
