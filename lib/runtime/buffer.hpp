#pragma once

#include <limits>

#include "core/error.hpp"
#include "runtime/device.hpp"

namespace hyla {

// A matrix in device memory, allocated and released in its stream's order.
template <class T>
class Buffer {
 public:
  Buffer(Stream& stream, Index rows, Index cols = 1) : Buffer(stream, stream.allocator(), rows, cols) {}
  Buffer(Stream& stream, Allocator& allocator, Index rows, Index cols)
      : device_(stream.device()), allocator_(allocator), view_{nullptr, rows, cols, aligned_stride(rows)} {
    if (view_.empty()) return;
    if (cols > std::numeric_limits<Index>::max() / Index(sizeof(T)) / view_.stride) {
      throw Error(HYLA_ERROR_OUT_OF_MEMORY, text("no memory holds a matrix of ", rows, " x ", cols));
    }
    try {
      allocate();
      return;
    } catch (const Error& error) {
      if (error.code() != HYLA_ERROR_OUT_OF_MEMORY || !stream.make_room()) throw;
    }
    allocate();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (view_.empty()) return;
    allocator_.release(view_.data, bytes());
    device_.refund(bytes());
  }

  T* data() const { return view_.data; }
  Matrix<T> view() const { return view_; }

 private:
  void allocate() {
    device_.charge(bytes());
    try {
      view_.data = static_cast<T*>(allocator_.allocate(bytes()));
    } catch (...) {
      device_.refund(bytes());
      throw;
    }
  }

  // Columns start on cache lines, unless they are so short that the padding would count.
  static Index aligned_stride(Index rows) {
    return rows < 512 ? std::max<Index>(rows, 1) : round_up(rows, 32);
  }
  std::size_t bytes() const { return view_.stride * view_.cols * sizeof(T); }

  Device& device_;
  Allocator& allocator_;
  Matrix<T> view_;
};

}  // namespace hyla
