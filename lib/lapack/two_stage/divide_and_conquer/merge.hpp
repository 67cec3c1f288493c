// One level of divide and conquer on a tridiagonal or bidiagonal matrix (Cuppen 1981; Gu and Eisenstat 1995).
// It needs only the first and last rows of the vectors, so the values take O(n²) work.
//
// A node is a diagonal block that is merged from its two halves, and the joint is the last row of the first
// half. A slot is the index of one value, which keeps it through all merges, so nothing is sorted before the
// end. A bidiagonal node has one column more than rows: its last slot holds its null vector, and the row of
// that slot joins it to the next.
//
// Unlike in LAPACK's, nothing is dropped for being small beside the largest value, only beside the value that
// it would move. So a graded matrix keeps its small values and their vectors.
#pragma once

#include "lapack/two_stage/divide_and_conquer/secular.hpp"

namespace hyla::steps {

struct Node {
  Index begin;
  Index middle;
  Index end;

  constexpr Range all() const { return {begin, end}; }
  constexpr bool merges() const { return middle < end; }
  constexpr Range half_of(Index slot) const {
    return slot < middle ? Range{begin, middle} : Range{middle, end};
  }
};

// Nodes double in size up to a unit, which need not be a power of two, and then from that.
struct Level {
  Index slots;
  Index unit;
  Index half;

  constexpr Index width() const { return std::min(slots, half < unit ? std::min(2 * half, unit) : 2 * half); }
  constexpr Node node_of(Index slot) const {
    const Index period = half < unit ? unit : 2 * half;
    const Index start = slot - slot % period;
    const Index begin = slot - (slot - start) % (2 * half);
    const Index end = std::min(std::min(begin + 2 * half, start + period), slots);
    return {begin, std::min(begin + half, end), end};
  }
};

struct Slot {
  double value;
  double first;  // of its (right) vector
  double last;
};

// Values too close to tell apart form a group. A reflection gives all of the group's weight to its leader.
struct Member {
  Index leader;     // -1 if the joining row does not move this value
  double share;     // its entry in the unit vector that the reflection takes to the leader
  double tilt;      // share / (1 + |the leader's share|)
  double coupling;  // the share times the root of the weight for which the computed roots are exact
  double scale;     // of poles and roots
  double shrink;    // makes up for a weight that was raised to be above 0
  double to_unit_left;
  double to_unit_right;
};

struct Merge {
  Spectrum spectrum;
  Level level;
  const double* diagonal;
  const double* off_diagonal;
  const Slot* before;
  Slot* after;
  Pole* poles;
  Root* roots;
  Member* members;

  constexpr bool singular() const { return spectrum == Spectrum::singular; }

  // How much of the halves' j-th vector is in the node's i-th. A root's vector is yet to get unit length.
  HYLA_STEP double entry(Side side, const Node& node, Index j, Index i) const {
    const Member& row = members[j];
    const Index leader = members[i].leader;
    const bool left = singular() && side == Side::left;
    if (leader == i) {
      if (left && j == node.middle - 1) return -1;
      if (row.leader < 0) return 0;
      return (left ? poles[j].place : 1) * row.coupling / roots[i].below(spectrum, poles[j].place);
    }
    const double plain = i == j ? 1 : 0;
    // The group at 0 has no rows to speak of, so only its columns are reflected.
    if (leader < 0 || row.leader != leader || (left && leader == node.middle - 1)) return plain;
    return plain - (row.share + (j == leader ? copysign(1.0, row.share) : 0)) * members[i].tilt;
  }
};

// A tridiagonal matrix is torn at an off-diagonal entry e by taking e² / left from the diagonal after it, and
// `left` from that before it. As a rule both are |e|, but where that would swamp the smaller diagonal entry,
// the larger takes more.
struct Tear {
  HYLA_STEP Tear(const double* diagonal, const double* off_diagonal, Index joint)
      : left(fabs(off_diagonal[joint])), right(left) {
    if (left == 0) return;
    const double before = fabs(diagonal[joint]);
    const double after = fabs(diagonal[joint + 1]);
    const double most = fmin(fmin(fmax(before, after) / left, left / fmin(before, after)), 0x1p250);
    if (most < 2) return;
    const int exponent = before > after ? ilogb(most) : -ilogb(most);
    left = ldexp(left, exponent);
    right = ldexp(right, -exponent);
  }

  double left;
  double right;
};

// The leaves, which are single slots.
struct StartSlots {
  Spectrum spectrum;
  const double* diagonal;
  const double* off_diagonal;
  Slot* slots;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    double value = 0;
    if (spectrum == Spectrum::eigen)
      value = diagonal[i] - Tear(diagonal, off_diagonal, i).left -
              (i > 0 ? Tear(diagonal, off_diagonal, i - 1).right : 0);
    if (lanes.leads()) slots[i] = {value, 1, 1};
  }
};

// Deflation. A value's pull is its entry in the merge's rank-one vector, and the value moves only if that
// changes it by more than a rounding error. Equal values that move form a group.
struct FindGroups : Merge {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    const Node node = level.node_of(i);
    Member member{.leader = -1,
                  .share = 0,
                  .tilt = 0,
                  .coupling = 0,
                  .scale = 1,
                  .shrink = 1,
                  .to_unit_left = 1,
                  .to_unit_right = 1};
    Pole pole{0, 0};
    if (node.merges())
      singular() ? join<true>(lanes, node, i, member, pole) : join<false>(lanes, node, i, member, pole);
    if (!lanes.leads()) return;
    members[i] = member;
    poles[i] = pole;
  }

 private:
  static constexpr double tolerance = 0x1p-52;
  // A singular value's joint always moves. This pull changes nothing, and its square stays in range.
  static constexpr double least_pull = 0x1p-180;

  // A pole's weight is its pull squared, and for eigenvalues times the tear's `left`.
  template <bool Singular, class Lanes>
  HYLA_STEP void join(Lanes lanes, const Node& node, Index i, Member& member, Pole& pole) const {
    // Values below this share of the largest that moves count as 0, so that no square leaves the range.
    constexpr double floor = Singular ? 0x1p-125 : 0x1p-250;
    const Index joint = node.middle - 1;
    const double torn = Singular ? 0 : Tear(diagonal, off_diagonal, joint).left;
    const double from_left = Singular ? diagonal[joint] : 1;
    const double from_right = Singular || torn == 0 ? off_diagonal[joint] : off_diagonal[joint] / torn;
    const auto pull = [&](Index j) {
      return j < node.middle ? from_left * before[j].last : from_right * before[j].first;
    };
    // The pull in the units of a value.
    const auto force = [&](Index j) {
      return Singular ? fabs(pull(j)) : (fabs(pull(j)) > 0x1p-500 ? torn * (pull(j) * pull(j)) : 0);
    };
    const auto moves_beside = [&](Index j, double least_value) {
      return force(j) >
                 (Singular ? tolerance : tolerance * tolerance) * fmax(fabs(before[j].value), least_value) ||
             (Singular && j == joint);
    };
    if (!moves_beside(i, 0)) return;

    double largest = 0x1p-1000;
    lanes.visit(node.all(), [&](Index j) {
      if (moves_beside(j, 0)) largest = fmax(largest, fmax(force(j), fabs(before[j].value)));
    });
    member.scale = ldexp(1.0, ilogb(greatest(lanes, largest)));
    const double to_scale = 1 / member.scale;
    const auto moves = [&](Index j) { return moves_beside(j, floor * member.scale); };
    const auto bin = [&](Index j) { return rint(before[j].value * to_scale * (1 / floor)); };
    const auto scaled_pull = [&](Index j) { return Singular ? pull(j) * to_scale : pull(j); };
    if (!moves(i)) return;
    const double own_bin = bin(i);
    Index leader = i;
    double squares = 0;
    lanes.visit(node.all(), [&](Index j) {
      if (bin(j) != own_bin || !moves(j)) return;
      leader = std::min(leader, j);
      squares += scaled_pull(j) * scaled_pull(j);
    });
    member.leader = Singular && own_bin == 0 ? joint : least(lanes, leader);
    squares = sum(lanes, squares);
    const double length = sqrt(squares);
    if (Singular && length < least_pull) {
      member.share = copysign(1.0, pull(i));
      member.shrink = fabs(scaled_pull(i)) / least_pull;
      squares = least_pull * least_pull;
    } else {
      member.share = scaled_pull(i) / length;
      member.tilt = scaled_pull(i) / (length + fabs(scaled_pull(member.leader)));
    }
    pole.place = before[member.leader].value * to_scale;
    if (member.leader == i) pole.weight = Singular ? squares : torn * squares * to_scale;
  }
};

struct FindRoots : Merge {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    if (members[i].leader != i) return;
    const Root root =
        SecularEquation<Lanes>(lanes, spectrum, poles, level.node_of(i).all()).root_above(poles[i]);
    if (lanes.leads()) roots[i] = root;
  }
};

// Recomputes the weights from the computed roots, as Gu and Eisenstat do. With these in place of the true
// weights the vectors are orthogonal, however close the roots are.
struct FindCouplings : Merge {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const Index leader = members[j].leader;
    if (leader < 0) return;
    const double place = poles[j].place;
    double weight = 1;
    lanes.visit(level.node_of(j).all(), [&](Index i) {
      if (poles[i].weight == 0) return;
      weight *= roots[i].below(spectrum, place) / (i == leader ? 1 : gap(spectrum, place, poles[i].place));
    });
    weight = lanes.reduce(weight, [](double a, double b) { return a * b; });
    if (lanes.leads()) members[j].coupling = members[j].share * sqrt(fabs(weight));
  }
};

struct FinishSlots : Merge {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index i) const {
    const Node node = level.node_of(i);
    Slot slot{before[i].value, 0, 0};
    double left_squares = 0;
    double right_squares = 0;
    lanes.visit(node.all(), [&](Index j) {
      const double weight = entry(Side::right, node, j, i);
      left_squares += (poles[j].place * weight) * (poles[j].place * weight);
      right_squares += weight * weight;
      if (j < node.middle) slot.first += weight * before[j].first;
      if (j >= node.middle || !node.merges()) slot.last += weight * before[j].last;
    });
    const bool is_root = members[i].leader == i;
    const double right = is_root ? 1 / sqrt(sum(lanes, right_squares)) : 1;
    const double left = is_root && singular() ? 1 / sqrt(1 + sum(lanes, left_squares)) : right;
    if (is_root) slot.value = roots[i].value(spectrum) * members[i].shrink * members[i].scale;
    slot.first = right * sum(lanes, slot.first);
    slot.last = right * sum(lanes, slot.last);
    if (!lanes.leads()) return;
    members[i].to_unit_left = left;
    members[i].to_unit_right = right;
    after[i] = slot;
  }
};

}  // namespace hyla::steps
