// The five unknowns of a cell: density, three momenta and energy.
#pragma once

#include "portable.hpp"

namespace wavefront {

constexpr int unknowns = 5;

struct Vector {
  double entries[unknowns];

  PORTABLE double& operator[](int m) { return entries[m]; }
  PORTABLE double operator[](int m) const { return entries[m]; }
};

PORTABLE Vector operator+(const Vector& a, const Vector& b) {
  return {{a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4]}};
}

PORTABLE Vector operator-(const Vector& a, const Vector& b) {
  return {{a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4]}};
}

PORTABLE Vector operator*(double scale, const Vector& a) {
  return {{scale * a[0], scale * a[1], scale * a[2], scale * a[3], scale * a[4]}};
}

}  // namespace wavefront
