#pragma once

#include <vector>

#include "runtime/stream.hpp"

namespace hyla {

// While this lives, the stream keeps the memory that its Buffers release, and gives it to later ones of the
// same size. So work that is repeated can run out of memory only the first time.
class ReusedMemory final : Allocator {
 public:
  explicit ReusedMemory(Stream& stream) : stream_(stream), source_(stream.allocator()) {
    stream.use_allocator(this);
  }
  ReusedMemory(const ReusedMemory&) = delete;
  ReusedMemory& operator=(const ReusedMemory&) = delete;
  ~ReusedMemory() override {
    stream_.use_allocator(&source_);
    for (const Block& block : blocks_) source_.release(block.memory, block.bytes);
  }

 private:
  struct Block {
    void* memory;
    std::size_t bytes;
    bool in_use;
  };

  void* allocate(std::size_t bytes) override {
    for (Block& block : blocks_) {
      if (block.bytes == bytes && !std::exchange(block.in_use, true)) return block.memory;
    }
    blocks_.reserve(blocks_.size() + 1);
    return blocks_.emplace_back(Block{source_.allocate(bytes), bytes, true}).memory;
  }
  void release(void* memory, std::size_t /*bytes*/) noexcept override {
    for (Block& block : blocks_) block.in_use = block.in_use && block.memory != memory;
  }

  Stream& stream_;
  Allocator& source_;
  std::vector<Block> blocks_;
};

}  // namespace hyla
