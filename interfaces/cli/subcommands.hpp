#pragma once

#include "hyla/types.h"

// All subcommands but run. They are a module of their own because CUDA's libraries are slow to load. Returns
// the exit status, or throws.
extern "C" HYLA_API int hyla_subcommands(int argc, char** argv);
