// One time step, as work on single cells. It solves (D + omega L) D^-1 (D + omega U) change = dt R(u), where
// L + D + U = I - dt dR/du but for the fourth differences, and adds change / (omega (2 - omega)) to u.
#pragma once

#include <hyla/small.cuh>

#include "equations.hpp"
#include "field.hpp"

namespace wavefront {

// Sets `result` to scale R(u), by central differences.
template <class Field>
struct Residual {
  Layout layout;
  Field u, forcing, result;
  int points;
  double scale;

  template <int axis>
  PORTABLE Vector along(const Cell& cell, int slot, const Flow& here) const {
    const int step = layout.stride[axis];
    const Flow before(u[slot - step]);
    const Flow after(u[slot + step]);
    const double by_h = points - 1;
    const Vector convection = flux<axis>(after) - flux<axis>(before);
    const Vector curvature = potential<axis>(before) - 2 * potential<axis>(here) + potential<axis>(after);

    // The fourth difference leaves out the boundary and all beyond it.
    const int cells_before = cell[axis] - 1;
    const int cells_after = points - 2 - cell[axis];
    Vector fourth = (cells_before > 0 && cells_after > 0 ? 6.0 : 5.0) * here.u;
    if (cells_before > 0) fourth = fourth - 4 * before.u;
    if (cells_after > 0) fourth = fourth - 4 * after.u;
    if (cells_before > 1) fourth = fourth + u[slot - 2 * step];
    if (cells_after > 1) fourth = fourth + u[slot + 2 * step];
    return by_h * by_h * curvature - by_h / 2 * convection - fourth_order_dissipation * fourth;
  }

  PORTABLE void operator()(const Cell& cell, int /*number*/) const {
    const int slot = layout.slot(cell);
    const Flow here(u[slot]);
    const Vector sum = along<0>(cell, slot, here) + along<1>(cell, slot, here) + along<2>(cell, slot, here);
    result.set(slot, scale * (sum - forcing[slot]));
  }
};

// A cell's row of the lower or the upper triangular system, in place. Its neighbours on that side are done.
template <class Field, Side side>
struct Substitution {
  Layout layout;
  Field u, change;
  double omega;
  double dt_by_2h;
  double dt_by_h2;

  // The block of L or U that belongs to a neighbour, times the neighbour's change.
  template <int axis>
  PORTABLE Vector coupling(const Flow& neighbour, const Vector& x) const {
    Vector diffusive{};
    potential_jacobian<axis>(neighbour,
                             [&](int row, int column, double value) { diffusive[row] += value * x[column]; });
    return int(side) * dt_by_2h * flux_jacobian_times<axis>(neighbour, x) - dt_by_h2 * diffusive;
  }

  PORTABLE void operator()(const Cell& cell) const {
    const int slot = layout.slot(cell);
    const auto neighbour = [&](int axis) { return slot + side * layout.stride[axis]; };
    const Vector own = change.latest(slot);
    // The GPU's compiler keeps these loads together, where it would put plain ones behind the divisions.
    const Vector states[] = {u.latest(slot), u.latest(neighbour(0)), u.latest(neighbour(1)),
                             u.latest(neighbour(2))};
    const Flow here(states[0]);
    const Flow flows[] = {Flow(states[1]), Flow(states[2]), Flow(states[3])};

    double d[unknowns][unknowns] = {};
    for (int m = 0; m < unknowns; m++) d[m][m] = 1;
    const auto add_to_d = [&](int row, int column, double value) { d[column][row] += 2 * dt_by_h2 * value; };
    potential_jacobian<0>(here, add_to_d);
    potential_jacobian<1>(here, add_to_d);
    potential_jacobian<2>(here, add_to_d);
    // This is hyla::small::gesv in two halves, since only the second needs the neighbours' changes.
    int pivots[unknowns];
    hyla::small::getrf(d, pivots);

    await_previous_hyperplane();
    const Vector changes[] = {change.latest(neighbour(0)), change.latest(neighbour(1)),
                              change.latest(neighbour(2))};
    Vector x = omega * (coupling<2>(flows[2], changes[2]) + coupling<1>(flows[1], changes[1]) +
                        coupling<0>(flows[0], changes[0]));
    if constexpr (side == lower) x = own - x;
    hyla::small::getrs(d, pivots, x.entries);
    change.set(slot, side == lower ? x : own - x);
  }
};

template <class Field>
struct Update {
  Layout layout;
  Field u, change;
  double scale;

  PORTABLE void operator()(const Cell& cell, int /*number*/) const {
    const int slot = layout.slot(cell);
    u.set(slot, u[slot] + scale * change[slot]);
  }
};

// Sets u to the initial guess within `guessed`, and to the exact solution elsewhere.
template <class Field>
struct Start {
  Layout layout;
  Field u;
  Box guessed;
  double h;

  PORTABLE void operator()(const Cell& cell, int /*number*/) const {
    const double x = cell[0] * h, y = cell[1] * h, z = cell[2] * h;
    u.set(layout.slot(cell), guessed.contains(cell) ? initial_guess(x, y, z) : exact_solution(x, y, z));
  }
};

}  // namespace wavefront
