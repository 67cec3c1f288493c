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
 * The stream must live as long as the context uses it, and belong to the GPU that hyla_set_device selects,
 * which is the current one by default. Threads may share a context: their calls then take turns. `context`
 * points to host memory. The context holds 40 MiB on the device, and a cuBLAS handle. On cudaStreamPerThread
 * each call takes those 40 MiB for itself. Once the program destroys the CUDA context in which it was made,
 * as cudaDeviceReset does, its calls give HYLA_ERROR_CUDA. */
HYLA_API hyla_int hyla_context_create(hyla_context* context, struct CUstream_st* stream);

/** Frees a context. Work that is already queued still finishes. A null context is left alone. */
HYLA_API hyla_int hyla_context_destroy(hyla_context context);

/** Sends the context's later calls to `stream`, which belongs to the same GPU. It does not wait. The old
 * stream must still exist, and may be destroyed afterwards. A context's calls share its workspace, so work on
 * the new stream waits for what is now queued on the old. That order cannot be set up while either stream is
 * being captured, and is then for the program to keep.
 * The thread's own context, which null stands for, stays on the default stream. */
HYLA_API hyla_int hyla_context_set_stream(hyla_context context, struct CUstream_st* stream);

/** Makes the context's routines read and write matrices as HYLA_ROW_MAJOR or HYLA_COL_MAJOR, which is the
 * default. Leading dimensions and results are then those of the host interface in that layout. As in LAPACKE,
 * a row-major call works on transposed copies of its matrices, which add to its extra memory; BLAS and a
 * batch's kernels need none. hyla_device_set_matrix() and hyla_device_get_matrix() are not affected. The
 * thread's own context, which null stands for, stays column-major. */
HYLA_API hyla_int hyla_context_set_layout(hyla_context context, int layout);

/** Returns `bytes` of memory on the context's GPU, aligned to at least 16 bytes and best to 256, that work on
 * `stream` may use from now on. Returns null if there is none. */
typedef void* (*hyla_allocate_function)(size_t bytes, struct CUstream_st* stream, void* user);

/** Takes back what the hyla_allocate_function gave. Work that is already queued on `stream` may still use it,
 * as with cudaFreeAsync. */
typedef void (*hyla_release_function)(void* memory, size_t bytes, struct CUstream_st* stream, void* user);

/** Makes the context's routines take their workspace from the caller's stream-ordered pool, such as RMM's,
 * CuPy's or PyTorch's. Two null functions bring back Hyla's own pool.
 * The functions run on the calling thread, within a call, and get the context's stream and `user`. They must
 * not use the context. Each call releases all that it has allocated before it returns. If `allocate` fails,
 * the call returns HYLA_ERROR_OUT_OF_MEMORY with its input intact, unless it can do without that memory. The
 * 40 MiB that the context holds stay in Hyla's pool. */
HYLA_API hyla_int hyla_context_set_allocator(hyla_context context, hyla_allocate_function allocate,
                                             hyla_release_function release, void* user);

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
