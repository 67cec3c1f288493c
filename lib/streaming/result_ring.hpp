#pragma once

#include <chrono>
#include <deque>

#include "streaming/arena.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// Device blocks that are used in turn. Each result leaves for the host as soon as it is computed.
template <Scalar T>
class ResultRing {
 public:
  // host = alpha result + beta host
  struct Target {
    Matrix<T> host;
    Mask mask;
    T alpha;
    T beta;
  };

  ResultRing(Arena<T>& arena, Transfer& transfer, bool& overwritten, Index slots, Index rows, Index cols)
      : transfer_(transfer), overwritten_(overwritten), tickets_(slots) {
    for (Index i = 0; i < slots; i++) blocks_.push_back(arena.take(rows, cols));
  }

  // Waits until the next block's last result has left it.
  Matrix<T> claim(Index rows, Index cols) {
    const std::size_t slot = claimed_ % blocks_.size();
    if (claimed_ >= blocks_.size()) {
      while (sent_ <= claimed_ - blocks_.size()) send_when_computed();
      await(tickets_[slot]);
    }
    claimed_++;
    return blocks_[slot].block({0, rows}, {0, cols});
  }

  // For the blocks in the order of their claims.
  void depart(Event computed, Target target) { waiting_.push_back({std::move(computed), target}); }

  // Results keep leaving meanwhile.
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
    Target target;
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
    const Target to = waiting_.front().target;
    waiting_.pop_front();
    const std::size_t slot = sent_++ % blocks_.size();
    overwritten_ = true;
    tickets_[slot] = transfer_.download<T>(
        blocks_[slot].block({0, to.host.rows}, {0, to.host.cols}), {to.host}, to.mask,
        [to](Matrix<const T> arrived, Matrix<T> host) { blend(to.alpha, arrived, to.beta, host); });
  }

  Transfer& transfer_;
  bool& overwritten_;
  std::vector<Matrix<T>> blocks_;
  std::vector<CopyTeam::Ticket> tickets_;
  std::deque<Departure> waiting_;
  std::size_t claimed_ = 0;
  std::size_t sent_ = 0;
  Clock::time_point polled_;
};

}  // namespace hyla
