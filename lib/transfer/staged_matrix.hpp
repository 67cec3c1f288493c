#pragma once

#include <deque>

#include "transfer/traffic.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// What the matrices of one host call share.
struct Staging {
  Executor& executor;
  // Whether uploads throw NanFound.
  bool screen;
  // Once set, the caller's input is no longer whole.
  bool& overwritten;
};

// The device's copy of a caller's matrix. Its columns start to arrive at once, from left to right.
// T is const for a matrix that never goes back.
template <class T>
class StagedMatrix final : public Traffic {
  using Value = std::remove_const_t<T>;

 public:
  StagedMatrix(Staging& staging, UserMatrix<T> host)
      : staging_(staging),
        host_(host),
        buffer_(staging.executor.main(), host.rows(), host.cols()),
        transfer_(staging.executor, host.rows() * host.cols() * Index(sizeof(T))) {
    if (view().empty()) return;
    // The allocation is in the main stream's order, and the copies are not.
    staging.executor.main().finish();
    // Row-major rows are cut at each group's edge, and short runs copy slowly.
    const Index tile_entries = transfer_.tile_bytes() / Index(sizeof(T));
    const Index narrowest = host.transposed ? std::min<Index>(tile_entries, 4096 / sizeof(T)) : 1;
    const Index width = std::max({narrowest, tile_entries / host.rows(), divide_up(host.cols(), 32)});
    for_each_piece({0, host.cols()}, width, [&](Range cols) {
      arrivals_.push_back({cols, transfer_.upload<Value>(host_.block({0, host.rows()}, cols),
                                                         view().col_block(cols), staging.screen)});
    });
  }

  Matrix<Value> view() const { return buffer_.view(); }

  Matrix<Value> arrived() {
    await_columns(host_.cols());
    return view();
  }

  void await_columns(Index count) override {
    for (; !arrivals_.empty() && arrivals_.front().cols.begin < count; arrivals_.pop_front()) {
      transfer_.await(arrivals_.front().ticket);
    }
  }

  void depart(Range rows, Event final) override { departures_.push_back({rows, std::move(final)}); }
  void depart_whole() { depart({0, host_.rows()}, staging_.executor.main().record()); }

  void poll() override {
    while (!departures_.empty() && departures_.front().final->reached()) send_next();
  }

  // Sends off every departure as it becomes final.
  void send_all() {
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
    Event final;
  };

  void send_next() {
    const Range rows = departures_.front().rows;
    departures_.pop_front();
    if constexpr (!std::is_const_v<T>) {
      if (view().empty()) return;
      staging_.overwritten = true;
      transfer_.download<T>(view().row_block(rows), host_.block(rows, {0, host_.cols()}));
    }
  }

  Staging& staging_;
  UserMatrix<T> host_;
  Buffer<Value> buffer_;
  // After the buffer, so that the copies end before it is released.
  Transfer transfer_;
  std::deque<Arrival> arrivals_;
  std::deque<Departure> departures_;
};

}  // namespace hyla
