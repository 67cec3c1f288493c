// Products on the INT8 tensor cores, which docs/methods.md explains.
#pragma once

#include "blas/product.hpp"

namespace hyla {

// Whether a product of this size would be emulated on this stream. Algorithms may then choose wider panels.
template <Scalar T>
bool gains_from_emulation(const Stream& stream, Accuracy accuracy, ProductSize size);

// Queues the product as an emulated one, if that is faster and there is memory for it. Returns whether it
// did.
template <Scalar T>
bool try_to_emulate(Stream& stream, const Product<T>& product);

}  // namespace hyla
