#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <vector>

#include "transfer/overlap.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// The caller's matrices that one host call writes.
struct Outputs {
  // Once set, the caller's input is no longer whole.
  bool overwritten = false;
  // Each voids one, as with NaN, so that a caller that ignores info cannot take half a result for a whole
  // one.
  std::vector<std::function<void()>> invalidators;
};

// Fills with NaN.
template <Scalar T>
void fill_with_nan(UserMatrix<T> host, Part part = Part::all) {
  const Mask mask{host.transposed ? opposite(part) : part};
  for (Index j = 0; j < host.stored.cols; j++) {
    const Range rows = mask.rows_of(j, host.stored.rows);
    for (Index i = rows.begin; i < rows.end; i++)
      host.stored(i, j) = std::numeric_limits<Real<T>>::quiet_NaN();
  }
}

// What the matrices of one host call share.
struct Staging {
  Executor& executor;
  // Whether uploads throw NanFound.
  bool screen;
  Outputs& outputs;
};

// How a matrix travels.
struct Passage {
  Part part = Part::all;
  // Overlap is in terms of this view, whose columns arrive from left to right.
  Orientation view = {};
  bool output_only = false;
};

inline Passage cholesky_passage(Uplo uplo) { return {part_of(uplo), {.transposed = uplo == Uplo::upper}}; }

// The device's copy of a caller's matrix. It starts to arrive at once, and nothing goes back until all of it
// has. T is const for a matrix that never goes back.
template <class T>
class StagedMatrix final : public Overlap {
  using Value = std::remove_const_t<T>;

 public:
  StagedMatrix(Staging& staging, UserMatrix<T> host, Passage passage = {})
      : staging_(staging),
        host_(host),
        passage_(passage),
        buffer_(staging.executor.main(), host.rows(), host.cols()),
        transfer_(staging.executor, host.rows() * host.cols() * Index(sizeof(T))) {
    if constexpr (!std::is_const_v<T>)
      staging.outputs.invalidators.push_back([=] { fill_with_nan(host, passage.part); });
    if (view().empty() || passage.output_only) return;
    // The allocation is in the main stream's order, and the copies are not.
    staging.executor.main().finish();
    // What runs across the view's columns is cut at each group's edge, and short runs copy slowly.
    const Index tile_entries = transfer_.tile_bytes() / Index(sizeof(T));
    const bool across = host.transposed != passage.view.transposed;
    const Index narrowest = across ? std::min<Index>(tile_entries, 4096 / sizeof(T)) : 1;
    const Index width = std::max({narrowest, tile_entries / seen().rows(), divide_up(seen().cols(), 32)});
    for_each_piece({0, seen().cols()}, width, [&](Range group) {
      const auto [rows, cols] = stored({0, seen().rows()}, group);
      arrivals_.push_back({group, transfer_.upload<Value>(host_.block(rows, cols), view().block(rows, cols),
                                                          staging.screen, mask(rows, cols))});
    });
  }

  Matrix<Value> view() const { return buffer_.view(); }

  Matrix<Value> arrived() {
    await_columns(seen().cols());
    return view();
  }

  void await_columns(Index count) override {
    for (; !arrivals_.empty() && arrivals_.front().cols.begin < count; arrivals_.pop_front()) {
      transfer_.await(arrivals_.front().ticket);
    }
  }

  void download_when(Range rows, Range cols, Event final) override {
    departures_.push_back({rows, cols, std::move(final)});
  }
  void download_whole() {
    download_when({0, seen().rows()}, {0, seen().cols()}, staging_.executor.main().record());
  }

  void poll() override {
    if (!arrivals_.empty()) return;
    while (!departures_.empty() && departures_.front().final->reached()) send_next();
  }

  // Sends off every departure as it becomes final.
  void send_all() {
    arrived();
    while (!departures_.empty()) {
      departures_.front().final->await();
      send_next();
    }
  }

  void await_return() {
    send_all();
    transfer_.await_all();
  }

 private:
  struct Arrival {
    Range cols;
    CopyTeam::Ticket ticket;
  };
  struct Departure {
    Range rows;
    Range cols;
    Event final;
  };

  View<Value> seen() const { return {view(), passage_.view}; }
  std::pair<Range, Range> stored(Range rows, Range cols) const {
    return passage_.view.stored(rows, cols, seen().rows(), seen().cols());
  }
  Mask mask(Range rows, Range cols) const { return Mask{passage_.part}.of_block(rows, cols); }

  void send_next() {
    const auto [rows, cols] = stored(departures_.front().rows, departures_.front().cols);
    departures_.pop_front();
    if constexpr (!std::is_const_v<T>) {
      if (rows.empty() || cols.empty()) return;
      staging_.outputs.overwritten = true;
      transfer_.download<T>(view().block(rows, cols), host_.block(rows, cols), mask(rows, cols));
    }
  }

  Staging& staging_;
  UserMatrix<T> host_;
  Passage passage_;
  Buffer<Value> buffer_;
  // After the buffer, so that the copies end before it is released.
  Transfer transfer_;
  std::deque<Arrival> arrivals_;
  std::deque<Departure> departures_;
};

// Sends back all of each matrix, once the main stream's work so far is done.
template <class... Staged>
void download_whole(Staged&... staged) {
  (staged.download_whole(), ...);
}

// Returns when every departure has reached the caller.
template <class... Staged>
void await_return(Staged&... staged) {
  (staged.send_all(), ...);
  (staged.await_return(), ...);
}

}  // namespace hyla
