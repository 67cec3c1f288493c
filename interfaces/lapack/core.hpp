// libhyla, which is opened at the first large call because it brings cuBLAS with it.
#pragma once

#include "c/offer.hpp"
#include "lapack/serve.hpp"

namespace hyla::drop_in {

// Offers the call, and leaves the answer in `offer`. False if the call came from Hyla itself.
bool offer_to_core(const Request& request, Offer& offer) noexcept;

// Answers in libhyla's place.
void decline(Offer& offer, std::string_view why, hyla_int failure = 0);

}  // namespace hyla::drop_in
