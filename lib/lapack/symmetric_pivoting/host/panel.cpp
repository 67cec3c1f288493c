#include "lapack/symmetric_pivoting/bunch_kaufman.hpp"
#include "lapack/symmetric_pivoting/largest_diagonal.hpp"

namespace hyla {
namespace {

using symmetric_pivoting::Bid;
using symmetric_pivoting::PanelNotes;

// A team of one thread, which owns every row: see panel_rows.hpp.
template <Scalar T>
class LoneThread {
  using N = Number<T>;

 public:
  LoneThread(const SymmetricPanel<T>& panel, PanelNotes<N>& notes) : panel_(panel), notes_(notes) {}

  template <class Visit>
  static void for_each(int count, Visit visit) {
    for (int i = 0; i < count; i++) visit(i);
  }
  template <class Visit>
  void for_each_row(Visit visit) const {
    for_each(panel_.a.rows, visit);
  }
  static int first_row() { return 0; }
  N& slab(int row, int j) const { return panel_.slabs(row, j); }
  int& position(int row) const { return panel_.positions[row]; }
  static bool leads_block() { return true; }
  static bool leads() { return true; }
  static void sync_block() {}

  template <class Message>
  void broadcast(int row, int count, Message message) const {
    for_each(count, [&](int j) { notes_.pivot_row[j] = message(row, j); });
  }
  template <class Message>
  Bid elect(Bid bid, int count, Message message, bool /*collects*/ = false) const {
    if (bid.key != 0) broadcast(bid.row, count, message);
    return bid;
  }
  static void receive(int /*count*/) {}
  void post(N value) const { notes_.posted = value; }

 private:
  const SymmetricPanel<T>& panel_;
  PanelNotes<N>& notes_;
};

}  // namespace

template <Scalar T>
void SymmetricPanel<T>::on_cpu() const {
  PanelNotes<N> notes{};
  LoneThread<T> team(*this, notes);
  rule == PivotRule::bunch_kaufman
      ? symmetric_pivoting::BunchKaufman<T, LoneThread<T>>(*this, team, notes).run()
      : symmetric_pivoting::pivot_on_largest_diagonal(*this, team, notes);
}
HYLA_INSTANTIATE_ON_CPU(SymmetricPanel);

}  // namespace hyla
