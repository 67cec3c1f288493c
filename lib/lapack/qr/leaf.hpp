#pragma once

#include "core/kernel_limits.hpp"
#include "runtime/stream.hpp"

namespace hyla {

// Householder QR of a leaf, which is the few columns of a panel that one operation factors. `a` and `r` start
// at the panel's top row, and the leaf's diagonal ends in r's last row.
template <Scalar T>
struct LeafQr {
  View<T> a;    // gets the Householder vectors, with their ones and zeros
  View<T> r;    // gets R, on and above the diagonal
  View<T> tau;  // a column; conjugated in a transposed view, as LAPACK's LQ and RQ have it
  // At most so many blocks share the rows, which leaves the rest of the GPU to other streams.
  Index most_blocks;

  Index rows_above() const { return r.rows() - r.cols(); }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;

  // How many columns one operation takes.
  static Index widest(const Stream& stream) {
    if constexpr (have_cuda) {
      if (stream.gpu() != nullptr) return widest_on_gpu();
    }
    return kernel_order;
  }
  static Index widest_on_gpu();
};

}  // namespace hyla
