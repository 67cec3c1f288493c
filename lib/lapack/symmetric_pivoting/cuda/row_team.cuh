// The team of panel_rows.hpp on the GPU: the blocks of a cooperative launch. A block owns a run of rows, and
// a thread evenly spaced rows of those. Blocks talk through mailboxes, so a message costs one trip to L2 and
// back.
#pragma once

#include "lapack/common/cuda/pivot_search.cuh"
#include "lapack/symmetric_pivoting/panel_rows.hpp"
#include "runtime/cuda/kernel/mailbox.cuh"

namespace hyla::cuda {

using symmetric_pivoting::Bid;
using symmetric_pivoting::PanelNotes;

constexpr int most_team_threads = 256;

// In global memory, and all zeros at the start. No block can leave an election before all have entered it, so
// two sets of mailboxes suffice, and one for broadcasts.
template <class N>
struct TeamMail {
  using Row = Mailbox<N>[kernel_order + 1];

  __host__ __device__ TeamMail(std::byte* memory, int blocks)
      : rows(reinterpret_cast<Row*>(memory)),
        posts(reinterpret_cast<Mailbox<N>*>(rows + 2 * blocks + 1)),
        bids(reinterpret_cast<Mailbox<Bid>*>(posts + 2)),
        end(reinterpret_cast<std::byte*>(bids + 2 * blocks)) {}

  // The one for broadcasts comes last.
  Row* rows;
  Mailbox<N>* posts;
  Mailbox<Bid>* bids;
  std::byte* end;
};

// Where a block keeps its rows. The pointers stand for row 0, which may not be among them.
template <class N>
struct RowStore {
  N* slabs;
  int stride;
  int* positions;
};

template <class N>
class RowTeam {
 public:
  __device__ RowTeam(int rows, int block_rows, RowStore<N> store, TeamMail<N> mail, PanelNotes<N>& notes)
      : block_rows_(block_rows),
        begin_(int(blockIdx.x) * block_rows),
        end_(min(rows, begin_ + block_rows)),
        store_(store),
        mail_(mail),
        notes_(notes) {}

  template <class Visit>
  __device__ static void for_each(int count, Visit visit) {
    for (int i = int(threadIdx.x); i < count; i += int(blockDim.x)) visit(i);
  }
  template <class Visit>
  __device__ void for_each_row(Visit visit) const {
    for_each(end_ - begin_, [&](int i) { visit(begin_ + i); });
  }
  __device__ int first_row() const { return min(begin_ + int(threadIdx.x), end_ - 1); }
  __device__ N& slab(int row, int j) const { return store_.slabs[row + j * store_.stride]; }
  __device__ int& position(int row) const { return store_.positions[row]; }
  // The last thread, which most often has no row.
  __device__ static bool leads_block() { return threadIdx.x == blockDim.x - 1; }
  __device__ static bool leads() { return leads_block() && blockIdx.x == gridDim.x - 1; }
  __device__ static void sync_block() { __syncthreads(); }

  template <class Message>
  __device__ void broadcast(int row, int count, Message message) {
    inbox_ = mail_.rows[2 * gridDim.x];
    stamp_++;
    if (row >= begin_ && row < end_) send(inbox_, row, count, message);
  }

  // Every block sends its best row along with its bid, so that the winner's is on its way at once.
  template <class Message>
  __device__ Bid elect(Bid mine, int count, Message message, bool collects = false) {
    stamp_++;
    const int set = parity_ * int(gridDim.x);
    const Bid offered = best_in_block<0>(mine);
    if (leads_block()) mail_.bids[set + blockIdx.x].send(offered, stamp_);
    if (offered.key != 0) send(mail_.rows[set + blockIdx.x], offered.row, count, message);

    Bid received{};
    for_each(int(gridDim.x), [&](int block) { received.improve(mail_.bids[set + block].receive(stamp_)); });
    if (collects && leads_block()) notes_.posted = mail_.posts[parity_].receive(stamp_);
    const Bid best = best_in_block<1>(received);
    inbox_ = mail_.rows[set + best.row / block_rows_];
    parity_ = 1 - parity_;
    return best;
  }

  __device__ void receive(int count) const {
    for_each(count, [&](int j) { notes_.pivot_row[j] = inbox_[j].receive(stamp_); });
    __syncthreads();
  }

  __device__ void post(N value) const { mail_.posts[parity_].send(value, stamp_ + 1); }

 private:
  template <class Message>
  __device__ void send(Mailbox<N>* to, int row, int count, Message message) const {
    for_each(count, [&](int j) { to[j].send(message(row, j), stamp_); });
  }

  // The two uses take turns, so neither needs a barrier at its end.
  template <int Use>
  __device__ static Bid best_in_block(Bid mine) {
    __shared__ Bid of_warps[most_team_threads / warp_size];
    // best_lane compares positions without their signs.
    const int precedence = int(unsigned(mine.precedence) + real_claim);
    const int lane = best_lane({unsigned(mine.key >> 32), unsigned(mine.key), precedence, mine.row});
    if (int(threadIdx.x) % warp_size == lane) of_warps[threadIdx.x / warp_size] = mine;
    __syncthreads();
    Bid best = of_warps[0];
#pragma unroll
    for (int warp = 1; warp < most_team_threads / warp_size; warp++) {
      if (warp * warp_size < int(blockDim.x)) best.improve(of_warps[warp]);
    }
    return best;
  }

  int block_rows_;
  int begin_;
  int end_;
  RowStore<N> store_;
  TeamMail<N> mail_;
  PanelNotes<N>& notes_;
  unsigned stamp_ = 0;
  int parity_ = 0;
  Mailbox<N>* inbox_ = nullptr;
};

}  // namespace hyla::cuda
