/** @file
 * Contexts and device memory. Include <hyla/hyla.h>. Each function returns 0 or a negative code. */
#ifndef HYLA_CONTEXT_H
#define HYLA_CONTEXT_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

struct CUstream_st;

/** Makes a context that orders its work on `stream`, a cudaStream_t; null is the default stream.
 * The stream must outlive the context, and belong to the GPU that hyla_set_device selects, which is the
 * current one by default. Threads may share a context: their calls then take turns.
 * `context` points to host memory. The context holds 40 MiB on the device, and a cuBLAS handle. On
 * cudaStreamPerThread each call takes those 40 MiB for itself. Once the program destroys the CUDA context in
 * which it was made, as cudaDeviceReset does, its calls give HYLA_ERROR_CUDA. */
HYLA_API hyla_int hyla_context_create(hyla_context* context, struct CUstream_st* stream);

/** Frees a context. Work that is already queued still finishes. A null context is left alone. */
HYLA_API hyla_int hyla_context_destroy(hyla_context context);

/** Waits for all work on the context's stream. */
HYLA_API hyla_int hyla_context_synchronize(hyla_context context);

/** Allocates on the context's GPU, as cudaMalloc does. Zero bytes give a null pointer. This is the caller's
 * memory, so the memory limit does not count it. `pointer` is in host memory, and gets the address. */
HYLA_API hyla_int hyla_device_malloc(hyla_context context, void** pointer, size_t bytes);

/** Waits for the context's stream, then frees. A null pointer is left alone. */
HYLA_API hyla_int hyla_device_free(hyla_context context, void* pointer);

/** Copies a column-major matrix with entries of `entry_bytes` to the device, after the context's earlier
 * work, and waits. A vector is a matrix of one column. `host` is in host memory and `device` in device
 * memory, each with its leading dimension in entries. An entry has 1 to 1024 bytes. Above 4 MiB the copy
 * goes through the staging ring. */
HYLA_API hyla_int hyla_device_set_matrix(hyla_context context, hyla_int rows, hyla_int cols,
                                         size_t entry_bytes, const void* host, hyla_int ld_host, void* device,
                                         hyla_int ld_device);

/** The same as hyla_device_set_matrix(), from the device to the host. Waits. */
HYLA_API hyla_int hyla_device_get_matrix(hyla_context context, hyla_int rows, hyla_int cols,
                                         size_t entry_bytes, const void* device, hyla_int ld_device,
                                         void* host, hyla_int ld_host);

#ifdef __cplusplus
}
#endif

#endif
