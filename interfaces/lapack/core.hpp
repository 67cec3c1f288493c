// The drop-in's way to libhyla (the core), which is opened only at the first large call because it brings
// cuBLAS with it.
#pragma once

#include "c/offer.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {

// Offers the call to libhyla, which may run it or decline, and leaves the answer in `offer`. Returns false if
// the call came from Hyla itself.
bool offer_to_core(const Request& request, Offer& offer) noexcept;

// Declines an offer without asking libhyla.
void decline(Offer& offer, std::string_view why, hyla_int failure = 0);

}  // namespace hyla::drop_in
