// Saves the page faults of a program that takes fresh memory around each call, as NumPy does. While large
// calls go on, the large blocks that the program frees are held back, and malloc hands them out again.
#pragma once

#include "hyla/types.h"

// Says that a large call has just run on the GPU. The Python package calls it too.
extern "C" HYLA_API void hyla_private_keep_pages() noexcept;
