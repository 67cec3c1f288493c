#pragma once

#include "cli/matrices/dense.hpp"
#include "core/error.hpp"
#include "hyla/hyla.h"

namespace hyla {

// Throws Hyla's sentence for a negative code.
inline hyla_int checked(hyla_int code) {
  if (code < 0) throw Error(code, hyla_last_error());
  return code;
}

// After hyla_gpu_description has returned null: the cause, without the function's name.
inline std::string why_no_gpu() {
  const std::string sentence = hyla_last_error();
  return sentence.substr(sentence.find(' ') + 1);
}

// A copy of a Dense matrix in device memory, made through the public interface and the thread's own context.
template <class T>
class DeviceCopy {
 public:
  // `offset` entries are left before it.
  explicit DeviceCopy(const Dense<T>& from, Index offset = 0) : offset_(offset) {
    void* memory = nullptr;
    checked(hyla_device_malloc(nullptr, &memory, (offset + from.size()) * sizeof(T)));
    memory_.reset(static_cast<T*>(memory));
    set(from);
  }

  T* data() const { return memory_.get() + offset_; }

  void set(const Dense<T>& from) const {
    checked(hyla_device_set_matrix(nullptr, from.rows(), from.cols(), sizeof(T), from.data(), from.stride(),
                                   data(), from.stride()));
  }
  void get(Dense<T>& to) const {
    checked(hyla_device_get_matrix(nullptr, to.rows(), to.cols(), sizeof(T), data(), to.stride(), to.data(),
                                   to.stride()));
  }

 private:
  struct Free {
    void operator()(T* memory) const { hyla_device_free(nullptr, memory); }
  };

  std::unique_ptr<T, Free> memory_;
  Index offset_;
};

}  // namespace hyla
