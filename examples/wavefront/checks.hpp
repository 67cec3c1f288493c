// The work on single cells behind the figures that the benchmark verifies.
#pragma once

#include "equations.hpp"
#include "field.hpp"

namespace wavefront {

template <class Field>
struct Error {
  Layout layout;
  Field u, result;
  double h;

  PORTABLE void operator()(const Cell& cell, int /*number*/) const {
    const int slot = layout.slot(cell);
    result.set(slot, u[slot] - exact_solution(cell[0] * h, cell[1] * h, cell[2] * h));
  }
};

// The pressure over the six faces of `surface`, by the trapezoidal rule: the part of each line along k.
template <class Field>
struct SurfacePressure {
  Layout layout;
  Field u;
  Box surface;
  double h;
  double* parts;

  PORTABLE void operator()(Cell cell, int number) const {
    double sum = 0;
    for (cell[2] = surface.first[2]; surface.contains(cell); cell[2]++) {
      int faces = 0;
      for (int a = 0; a < 3; a++)
        faces += cell[a] == surface.first[a] || cell[a] == surface.first[a] + surface.size[a] - 1;
      // An edge has a half from each of two faces, and a corner a quarter from each of three.
      if (faces > 0) sum += (faces == 3 ? 0.75 : 1) * Flow(u[layout.slot(cell)]).pressure();
    }
    parts[number] = h * h * sum;
  }
};

}  // namespace wavefront
