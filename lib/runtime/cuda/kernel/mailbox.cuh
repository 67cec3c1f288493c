// A mailbox is a place in global memory through which one block passes a number to another. Each 8 bytes
// carry a stamp that names the message, and the receiver polls for it. So a message needs no fence and no
// flag, and takes one trip to L2 and one back.
#pragma once

#include "runtime/cuda/kernel/numbers.cuh"

namespace hyla::cuda {

// A mailbox must start as zeros, and no stamp may be 0.
template <class N>
class alignas(16) Mailbox {
 public:
  __device__ void send(N value, unsigned stamp) {
    unsigned words[2 * pairs] = {};
    memcpy(words, &value, sizeof value);
    const Word high = Word(stamp) << 32;
#pragma unroll
    for (int i = 0; i < 2 * pairs; i += 2) {
      asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" ::"l"(words_ + i), "l"(high | words[i]),
                   "l"(high | words[i + 1])
                   : "memory");
    }
  }

  // Returns whether the message with this stamp has arrived.
  __device__ bool try_to_receive(unsigned stamp, N& value) const {
    unsigned words[2 * pairs];
    bool whole = true;
#pragma unroll
    for (int i = 0; i < 2 * pairs; i += 2) {
      Word first = 0;
      Word second = 0;
      asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
                   : "=l"(first), "=l"(second)
                   : "l"(words_ + i)
                   : "memory");
      whole &= (first >> 32 == stamp) & (second >> 32 == stamp);
      words[i] = unsigned(first);
      words[i + 1] = unsigned(second);
    }
    memcpy(&value, words, sizeof value);
    return whole;
  }

  // Spins until it has, so the sending block must be resident.
  __device__ N receive(unsigned stamp) const {
    N value;
    while (!try_to_receive(stamp, value)) continue;
    return value;
  }

 private:
  using Word = std::uint64_t;
  static constexpr int pairs = (sizeof(N) + 7) / 8;

  Word words_[2 * pairs];
};

}  // namespace hyla::cuda
