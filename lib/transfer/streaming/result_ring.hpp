#pragma once

#include <chrono>
#include <deque>

#include "transfer/streaming/arena.hpp"
#include "transfer/streaming/delivery.hpp"

namespace hyla {

// Device blocks that are used in turn. Each result leaves for the host as soon as it is computed.
template <Scalar T>
class ResultRing {
 public:
  using Store = typename Delivery<T>::Store;

  // `delivery` and `store` must outlive `transfer`.
  ResultRing(Arena<T>& arena, Transfer& transfer, Delivery<T>& delivery, const Store& store, Index slots,
             Index rows, Index cols)
      : transfer_(transfer), delivery_(delivery), store_(store), tickets_(slots) {
    for (Index i = 0; i < slots; i++) blocks_.push_back(arena.take(rows, cols));
  }

  // Waits until the next block's last result has left it.
  Matrix<T> claim(Index rows, Index cols) {
    const std::size_t slot = claimed_ % blocks_.size();
    if (claimed_ >= blocks_.size()) {
      while (sent_ <= claimed_ - blocks_.size()) send_when_computed();
      for (const CopyTeam::Ticket& ticket : tickets_[slot]) await(ticket);
    }
    claimed_++;
    return blocks_[slot].block({0, rows}, {0, cols});
  }

  // Has a block go to the host once it is computed. Call it for the blocks in the order of their claims.
  void download_when(Event computed, Tile tile) { waiting_.push_back({std::move(computed), tile}); }

  // Waits for a copy, and meanwhile starts the downloads of results as they become ready.
  void await(const CopyTeam::Ticket& ticket) {
    transfer_.await(ticket, [&] { poll(); });
  }

  void drain() {
    while (!waiting_.empty()) send_when_computed();
    transfer_.await_all();
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct Departure {
    Event computed;
    Tile tile;
  };

  void poll() {
    // Each look takes the driver's lock from the thread that drives the link.
    constexpr auto pause = std::chrono::microseconds(50);
    if (waiting_.empty() || Clock::now() < polled_ + pause) return;
    while (!waiting_.empty() && waiting_.front().computed->reached()) send_when_computed();
    polled_ = Clock::now();
  }

  void send_when_computed() {
    waiting_.front().computed->await();
    const Tile tile = waiting_.front().tile;
    waiting_.pop_front();
    const std::size_t slot = sent_++ % blocks_.size();
    tickets_[slot] = delivery_.send(transfer_, blocks_[slot], tile, store_);
  }

  Transfer& transfer_;
  Delivery<T>& delivery_;
  const Store& store_;
  std::vector<Matrix<T>> blocks_;
  std::vector<std::vector<CopyTeam::Ticket>> tickets_;
  std::deque<Departure> waiting_;
  std::size_t claimed_ = 0;
  std::size_t sent_ = 0;
  Clock::time_point polled_;
};

}  // namespace hyla
