/** @file
 * Hyla: LAPACK's routines on NVIDIA GPUs. C99 and C++; needs no CUDA header. */
#ifndef HYLA_HYLA_H
#define HYLA_HYLA_H

#include "hyla/context.h"
#include "hyla/device.h"
#include "hyla/host.h"
#include "hyla/runtime.h"
#include "hyla/types.h"

#endif
