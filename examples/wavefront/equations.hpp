// The model problem of the NAS Parallel Benchmarks (Bailey et al., NASA report RNR-94-007), on the unit cube:
//
//   dU/dt = sum over the axes of (-dE/dx + d2W/dx2) - forcing
//
// E is the convective flux. W is the potential whose gradient is the viscous and diffusive flux.
#pragma once

#include "vector.hpp"

namespace wavefront {

constexpr double gamma_minus_one = 0.4;
constexpr double viscosity = 0.1;
constexpr double conduction = 1.4 * 1.4;
constexpr double fourth_order_dissipation = 0.25;

PORTABLE constexpr double diffusion(int axis) { return axis == 2 ? 1 : 0.75; }
PORTABLE constexpr double stress(int axis, int component) { return axis == component ? 4.0 / 3 : 1; }

// The unknowns, and what follows from them for each unit of mass.
struct Flow {
  Vector u;
  double volume;
  double velocity[3];
  double kinetic;
  double energy;

  PORTABLE explicit Flow(const Vector& state)
      : u(state),
        volume(1 / u[0]),
        velocity{u[1] * volume, u[2] * volume, u[3] * volume},
        kinetic((velocity[0] * velocity[0] + velocity[1] * velocity[1] + velocity[2] * velocity[2]) / 2),
        energy(u[4] * volume) {}

  PORTABLE double pressure() const { return gamma_minus_one * (u[4] - u[0] * kinetic); }
};

// E
template <int axis>
PORTABLE Vector flux(const Flow& flow) {
  const double speed = flow.velocity[axis];
  Vector e = speed * flow.u;
  e[0] = flow.u[1 + axis];
  e[1 + axis] += flow.pressure();
  e[4] += speed * flow.pressure();
  return e;
}

// (dE/dU) x, by the product rule, which is cheaper than the matrix.
template <int axis>
PORTABLE Vector flux_jacobian_times(const Flow& flow, const Vector& x) {
  const double speed = flow.velocity[axis];
  const double speed_change = (x[1 + axis] - speed * x[0]) * flow.volume;
  double pressure_change = x[4] + flow.kinetic * x[0];
  for (int a = 0; a < 3; a++) pressure_change -= flow.velocity[a] * x[1 + a];
  pressure_change *= gamma_minus_one;

  Vector change = speed * x + speed_change * flow.u;
  change[0] = x[1 + axis];
  change[1 + axis] += pressure_change;
  change[4] += speed * pressure_change + speed_change * flow.pressure();
  return change;
}

// W
template <int axis>
PORTABLE Vector potential(const Flow& flow) {
  Vector w = diffusion(axis) * flow.u;
  w[4] += viscosity * conduction * flow.energy;
  for (int a = 0; a < 3; a++) {
    w[1 + a] += viscosity * stress(axis, a) * flow.velocity[a];
    w[4] += viscosity * (stress(axis, a) - conduction) / 2 * (flow.velocity[a] * flow.velocity[a]);
  }
  return w;
}

// Calls entry(row, column, value) for each nonzero of dW/dU.
template <int axis, class Entry>
PORTABLE void potential_jacobian(const Flow& flow, Entry entry) {
  const double by_energy = viscosity * conduction * flow.volume;
  double by_density = -by_energy * flow.energy;
  entry(0, 0, diffusion(axis));
  for (int a = 0; a < 3; a++) {
    const double drag = viscosity * stress(axis, a) * flow.volume;
    const double heat = (drag - by_energy) * flow.velocity[a];
    entry(1 + a, 0, -drag * flow.velocity[a]);
    entry(1 + a, 1 + a, diffusion(axis) + drag);
    entry(4, 1 + a, heat);
    by_density -= heat * flow.velocity[a];
  }
  entry(4, 0, by_density);
  entry(4, 4, diffusion(axis) + by_energy);
}

// The forcing makes this quartic the steady state.
PORTABLE Vector exact_solution(double x, double y, double z) {
  // The coefficients of 1, then x, y, z, then their squares, cubes and fourth powers.
  constexpr double c[unknowns][13] = {{2, 0, 0, 4, 5, 3, 0.5, 0.02, 0.01, 0.03, 0.5, 0.4, 0.3},
                                      {1, 0, 0, 0, 1, 2, 3, 0.01, 0.03, 0.02, 0.4, 0.3, 0.5},
                                      {2, 2, 0, 0, 0, 2, 3, 0.04, 0.03, 0.05, 0.3, 0.5, 0.4},
                                      {2, 2, 0, 0, 0, 2, 3, 0.03, 0.05, 0.04, 0.2, 0.1, 0.3},
                                      {5, 4, 3, 2, 0.1, 0.4, 0.3, 0.05, 0.04, 0.03, 0.1, 0.3, 0.2}};
  const double position[3] = {x, y, z};
  Vector u{};
  for (int m = 0; m < unknowns; m++) {
    u[m] = c[m][0];
    for (int a = 0; a < 3; a++) {
      const double t = position[a];
      u[m] += t * (c[m][1 + a] + t * (c[m][4 + a] + t * (c[m][7 + a] + t * c[m][10 + a])));
    }
  }
  return u;
}

// The benchmark's blend of the three linear interpolations between opposite faces.
PORTABLE Vector initial_guess(double x, double y, double z) {
  const Vector p = (1 - x) * exact_solution(0, y, z) + x * exact_solution(1, y, z);
  const Vector q = (1 - y) * exact_solution(x, 0, z) + y * exact_solution(x, 1, z);
  const Vector r = (1 - z) * exact_solution(x, y, 0) + z * exact_solution(x, y, 1);
  Vector u{};
  for (int m = 0; m < unknowns; m++) u[m] = 1 - (1 - p[m]) * (1 - q[m]) * (1 - r[m]);
  return u;
}

}  // namespace wavefront
