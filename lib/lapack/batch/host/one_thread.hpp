#pragma once

#include <vector>

#include "lapack/batch/team_routines.hpp"

namespace hyla::cpu {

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
  static OneThread squad() { return {}; }
  static void meet() {}
  static int size() { return 1; }
  static int rank() { return 0; }
};

template <class N>
void run_batch(const batch::Operands<N>& in) {
  std::vector<N> work(batch::work_entries(in, 1));
  const batch::TeamRoutines<N, OneThread> routines({}, work.data());
  for (Index k = 0; k < in.count; k++) {
    const Int info = routines.run(in, k, in.a[k], in.b[k]);
    if (in.info != nullptr) in.info[k] = info;
  }
}

}  // namespace hyla::cpu
