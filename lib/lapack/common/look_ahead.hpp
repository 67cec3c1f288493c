// The loop of a right-looking factorization with look-ahead.
//
// The panel stream factors one panel after the other. The next panels are brought up to date first, so that
// it rarely waits for the large products on the trailing matrix, which run beside it.
//
// With an Overlap the loop starts before all columns are on the device. Columns that arrive late catch up on
// the panels that they have missed.
#pragma once

#include "lapack/common/panel_widths.hpp"
#include "runtime/executor.hpp"
#include "transfer/overlap.hpp"

namespace hyla {

class LookAhead {
 public:
  LookAhead(const LookAhead&) = delete;
  LookAhead& operator=(const LookAhead&) = delete;
  virtual ~LookAhead() = default;

  // Queues the whole factorization, in the order of the main stream.
  void run();

 protected:
  // One turn of the loop. The ranges are columns.
  struct Turn {
    Range previous;
    Range panel;
    Range next;
    // The panels from `next` on that are updated ahead of the trailing matrix.
    Range ahead;
    // Reached when the panel stream has done factor_panel.
    Event factored;
  };

  // `depth` is how many panels are updated ahead. If `overlap` is null, the whole matrix is on the device and
  // stays there.
  LookAhead(Executor& executor, Index cols, PanelWidths widths, int depth, Overlap* overlap)
      : streams_(executor.streams()),
        tuning_(executor.tuning()),
        widths_(widths),
        overlap_(overlap),
        cols_(cols),
        depth_(depth) {}

  // For a matrix that is a single panel, which needs no other stream.
  virtual void factor_whole(Stream& stream) = 0;
  virtual void factor_panel(Stream& stream, const Turn& turn) = 0;
  // Makes sure that the panel stream finds the next panel up to date.
  virtual void update_ahead(const Turn& turn) = 0;
  // Applies the panel to these columns, which may be none.
  virtual void update_trailing(const Turn& turn, Range cols) = 0;
  // Applies the panels before the turn's own to columns that have just arrived.
  virtual void catch_up(const Turn& turn, Range cols) = 0;

  bool all_arrived() const { return arrived_ == cols_; }
  // Tells the Overlap, if there is one, that the stream's work so far makes this block final.
  void declare_final(Stream& stream, Range rows, Range cols) const;

  const Streams& streams_;
  const Tuning& tuning_;
  const PanelWidths widths_;
  Overlap* const overlap_;

 private:
  Range panels_after(Range panel) const;
  void await_columns(const Turn& turn, Index count);

  Index cols_;
  int depth_;
  Index arrived_ = 0;
};

}  // namespace hyla
