// Which of CUDA's contexts Hyla works in. Streams, events and cuBLAS's handles belong to one, and die with
// it.
#pragma once

#include <optional>

#include "runtime/cuda/driver.hpp"

namespace hyla::cuda {

class DriverContext {
 public:
  // A destroyed context's handle may be used again, but not its id.
  struct Name {
    CUcontext handle;
    unsigned long long id;
    int gpu;
  };

  // The calling thread's context. Empty if it has none, or if that has been destroyed.
  static std::optional<Name> current(const Driver& driver);
  // The one that CUDA's runtime uses on that GPU. Starts it if need be.
  static Name primary(const Driver& driver, int gpu);

  DriverContext(const Driver& driver, Name name);
  DriverContext(const DriverContext&) = delete;
  DriverContext& operator=(const DriverContext&) = delete;
  ~DriverContext();

  const Name& name() const { return name_; }
  bool is_alive() const;

  // Makes it the thread's context, and returns what `leave` needs to undo that. Throws if it is destroyed.
  int enter() const;
  void leave(int entered) const noexcept;

 private:
  int make_current(bool already) const;
  unsigned long long witness_id() const;

  const Driver& driver_;
  Name name_;
  // The witness is a byte of device memory that tells whether the context still exists. CUDA cannot be asked
  // about a context that may be gone, but it can about any address. The byte dies with the context, and no
  // later allocation has its id.
  CUdeviceptr witness_ = 0;
  unsigned long long witness_id_ = 0;
};

// The GPU that CUDA's runtime would use on this thread.
int current_gpu(const Driver& driver);

// The GPU that the program has chosen, if that is not the first: on this thread, or else on another.
std::optional<int> chosen_gpu(const Driver& driver, int gpus);

}  // namespace hyla::cuda
