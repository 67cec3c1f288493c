#pragma once

#include "lapack/batch/team_routines.hpp"

namespace hyla::batch {

// The team that runs TeamRoutines on the host.
struct OneThread {
  template <class Visit>
  void visit(int begin, int end, Visit each) const {
    for (int i = begin; i < end; i++) each(i);
  }
  template <class Visit>
  void visit(int top, int bottom, int left, int right, Visit each) const {
    visit(left, right, [&](int j) { visit(top, bottom, [&](int i) { each(i, j); }); });
  }
  template <class Visit>
  void visit_by_squads(int begin, int end, Visit each) const {
    visit(begin, end, each);
  }
  template <class N, class Combine>
  static N pool(N value, Combine /*combine*/) {
    return value;
  }
  template <class Values>
  static void sum_each(Values& /*values*/) {}
  static OneThread squad() { return {}; }
  static void meet() {}
  static int size() { return 1; }
  static int rank() { return 0; }
};

}  // namespace hyla::batch
