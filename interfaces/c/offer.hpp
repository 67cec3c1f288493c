// How the drop-in offers a call to libhyla. Private to the two, which come from one build.
#pragma once

#include <array>

#include "hyla/types.h"

namespace hyla {

struct Offer {
  // Whether NaN is looked for, as only LAPACKE's high-level routines do.
  bool screen = false;
  // Whether the program has a LAPACK of its own, which then takes the place of the system's.
  bool has_fallback = false;

  // The answer.
  bool declined = false;
  bool overwritten = false;
  // The code of what kept the call from the device.
  hyla_int failure = 0;
  hyla_int info = 0;
  std::array<char, 32> where{};
  std::array<char, 512> why{};

  bool taken() const { return !declined && info >= 0; }
};

}  // namespace hyla

// Makes this thread's next call answer `offer`; null withdraws it. False within a call: Hyla itself is then
// calling LAPACK. The number changes with Offer.
extern "C" HYLA_API bool hyla_private_offer_1(hyla::Offer* offer);
