#pragma once

#include "hyla/types.h"

// Parses all subcommands but run and time. They are a module of their own because CUDA's libraries are slow
// to load. Returns the exit status, or throws.
extern "C" HYLA_API int hyla_subcommands(int argc, char** argv);
