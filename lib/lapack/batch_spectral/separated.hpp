// The quick way for a reduced matrix whose values lie apart, in which each thread finds one value and its
// vector: by bisection, and by a twisted factorization (Fernando 1997). It works in double precision. A
// bidiagonal matrix is taken as the tridiagonal one of twice the order whose diagonal is zero (Golub and
// Kahan 1965).
//
// It keeps its results only if each residual is small, and no two values are close. The QR iteration takes
// the other matrices.
#pragma once

#include "lapack/batch_spectral/workspace.hpp"

namespace hyla::batch {

template <class R>
struct SolveSeparated {
  Workspace<R> space;
  StridedBatch<R> values;
  Int* info;

  constexpr int length() const { return space.sides * space.order; }
  Index room_bytes() const { return (Index{3} * length() + space.order + 1) * Index(sizeof(double)); }

  template <class Team>
  HYLA_ANYWHERE void operator()(Team team, Index k, std::byte* room) const {
    const int n = space.order;
    const R* const given = space.diagonals_of(k);
    auto* const d = reinterpret_cast<double*>(room);
    const Tridiagonal t{d, d + length(), d + 2 * length(), length()};
    double* const found = d + 3 * length();
    double& failed = found[n];
    // Entry i of every vector lies side by side.
    const Strided<double, int> z{space.template at<double>(k, space.record), length(), n, n, 1};

    // No value is then above 1.
    const auto squad = team.squad();
    double largest = 0;
    for (int i = squad.rank(); i < 2 * n - 1; i += squad.size())
      largest = std::fmax(largest, std::fabs(given[i]));
    largest = squad.pool(largest, [](double x, double y) { return std::fmax(x, y); });
    if (largest == 0) return;
    const int exponent = exponent_of(3 * largest);
    team.visit(0, length(), [&](int i) {
      const int beside = space.sides == 1 ? n + i : i % 2 * n + i / 2;
      t.d[i] = space.sides == 1 ? std::ldexp(double(given[i]), -exponent) : 0;
      t.e[i] = i + 1 < length() ? std::ldexp(double(given[beside]), -exponent) : 0;
      t.squares[i] = t.e[i] * t.e[i];
      if (i == 0) failed = 0;
    });
    team.visit(0, n, [&](int j) { found[j] = t.value(space.sides == 1 ? j : length() - 1 - j); });
    const double norm = std::fmax(std::fabs(found[0]), std::fabs(found[n - 1]));
    const auto fails_if = [&](auto claim) {
      team.visit(0, n, [&](int j) {
        if (claim(j)) failed = 1;
      });
      return failed != 0;
    };
    // Two vectors are orthogonal to about eps over their gap. The square of that must be negligible.
    const auto is_close = [&](int j) {
      const double next = j + 1 < n ? found[j + 1] : (space.sides == 1 ? 2 : 0);
      return !((space.sides == 1 ? next - found[j] : found[j] - next) > 0x1p-23 * norm);
    };
    const auto is_inexact = [&](int j) {
      return !(t.vector(found[j], {&z(0, j), z.rows, 1, z.row_step, 0}, space.sides) <=
               0x1p-51 * std::sqrt(double(length())) * norm);
    };
    if (fails_if(is_close) || fails_if(is_inexact)) return;

    Notes& notes = space.notes_of(k);
    team.visit(0, n, [&](int j) {
      values[k](j) = R(std::ldexp(found[j], exponent - notes.exponent));
      for (int side = 0; side < space.sides && space.vector_rows > 0; side++) {
        const Strided<double, int> of_side{&z(space.sides - 1 - side, 0), n, n, space.sides * n, 1};
        store_orthogonal(of_side, found, 2 * norm / n, j, &space.rotated_of(k)(side * n, j));
      }
    });
    if (team.rank() != 0) return;
    notes.is_solved = 1;
    info[k] = 0;
  }

 private:
  struct Tridiagonal {
    // The value at this place in rising order. NaN if it is too close to 0 to be found with all its digits.
    HYLA_ANYWHERE double value(int place) const {
      double low = -1;
      double high = 1;
      constexpr int most_steps = 120;
      for (int step = 0; step < most_steps; step++) {
        const double middle = (low + high) / 2;
        if (high - low <= 0x1p-52 * std::fabs(low)) return middle;
        (count_below(middle) > place ? high : low) = middle;
      }
      return std::numeric_limits<double>::quiet_NaN();
    }

    // Sturm's count, from the minors themselves, since a division would take several times as long.
    HYLA_ANYWHERE int count_below(double x) const {
      double earlier = 1;
      double minor = d[0] - x;
      int count = std::signbit(minor) ? 1 : 0;
      const auto step = [&](int i) {
        earlier = std::exchange(minor, (d[i] - x) * minor - squares[i - 1] * earlier);
        count += std::signbit(minor) != std::signbit(earlier) ? 1 : 0;
      };
      constexpr int run = 8;
      int i = 1;
      for (; i + run <= order; i += run) {
        for (int within = 0; within < run; within++) step(i + within);
        const double size = std::fabs(minor) + std::fabs(earlier);
        const double scale = size < 0x1p-200 ? 0x1p300 : (size > 0x1p200 ? 0x1p-200 : 1);
        minor *= scale;
        earlier *= scale;
      }
      for (; i < order; i++) step(i);
      return count;
    }

    // Writes the vector, with the entries of each side at length 1, and returns its residual.
    HYLA_ANYWHERE double vector(double value, Strided<double, int> z, int sides) const {
      const auto pivot = [&](int i, double taken) {
        constexpr double least = 0x1p-400;
        const double exact = d[i] - value - taken;
        return std::fabs(exact) < least ? least : exact;
      };
      // z first holds the pivots from below. Those from above then replace the ones before the twist.
      double taken = 0;
      for (int i = order - 1; i >= 0; i--) {
        z(i) = pivot(i, taken);
        taken = i > 0 ? squares[i - 1] / z(i) : 0;
      }
      int twist = 0;
      double least_pivot = std::numeric_limits<double>::infinity();
      const auto stored = [&](int i) { return z(i); };
      loading_ahead(order, stored, [&](int i, double from_below) {
        if (const double twisted = std::fabs(from_below - taken); twisted < least_pivot) {
          least_pivot = twisted;
          twist = i;
        }
        taken = squares[i] / pivot(i, taken);
      });
      taken = 0;
      for (int i = 0; i < twist; i++) taken = squares[i] / (z(i) = pivot(i, taken));

      double of_even = 0;
      double of_odd = 0;
      double entry = 1;
      const auto store = [&](int i) {
        z(i) = entry;
        (i % 2 == 0 ? of_even : of_odd) += entry * entry;
      };
      // Away from the twist, so many entries in this direction.
      const auto solve = [&](int count, int step) {
        entry = 1;
        const auto row = [&](int t) { return twist + (t + 1) * step; };
        loading_ahead(
            count, [&](int t) { return -e[step < 0 ? row(t) : row(t) - 1] / z(row(t)); },
            [&](int t, double ratio) {
              entry *= ratio;
              store(row(t));
            });
      };
      store(twist);
      solve(twist, -1);
      solve(order - 1 - twist, 1);
      const double whole = 1 / std::sqrt(of_even + of_odd);
      const double even = sides == 1 ? whole : 1 / std::sqrt(of_even);
      const double odd = sides == 1 ? whole : 1 / std::sqrt(of_odd);
      loading_ahead(order, stored,
                    [&](int i, double unscaled) { z(i) = unscaled * (i % 2 == 0 ? even : odd); });
      return whole > 0 ? least_pivot * std::fmax(even, odd) : std::numeric_limits<double>::infinity();
    }

    double* d;
    double* e;
    double* squares;
    int order;
  };

  // Column j less half its share in each column whose value is within reach. As the others do the same, that
  // leaves them orthogonal. In single precision they are so already.
  HYLA_ANYWHERE static void store_orthogonal(Strided<double, int> z, const double* found, double reach, int j,
                                             R* out) {
    const auto is_near = [&](int other) {
      return sizeof(R) == 8 && other >= 0 && other < z.cols && std::fabs(found[other] - found[j]) < reach;
    };
    constexpr int together = 6;
    for (int distance = 1; distance == 1 || is_near(j - distance) || is_near(j + distance);
         distance += together / 2) {
      int others[together];
      double shares[together] = {};
      for (int t = 0; t < together; t++) {
        const int other = t % 2 == 0 ? j - distance - t / 2 : j + distance + t / 2;
        others[t] = is_near(other) ? other : -1;
      }
      for (int i = 0; i < z.rows && (others[0] >= 0 || others[1] >= 0); i++) {
        for (int t = 0; t < together; t++) shares[t] += others[t] >= 0 ? z(i, j) * z(i, others[t]) : 0;
      }
      const auto mended = [&](int i) {
        double taken = 0;
        for (int t = 0; t < together; t++) taken += others[t] >= 0 ? shares[t] * z(i, others[t]) : 0;
        return R((distance == 1 ? z(i, j) : out[i]) - taken / 2);
      };
      loading_ahead(z.rows, mended, [&](int i, R entry) { out[i] = entry; });
    }
  }
};

}  // namespace hyla::batch
