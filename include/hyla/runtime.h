/** @file
 * Errors, settings and queries. Include <hyla/hyla.h>.
 *
 * Each setting starts from its environment variable, holds for the whole process, and takes effect with the
 * next call. The setters return 0 or a negative code. Every pointer is into host memory, and only
 * hyla_release_memory() waits for the GPU. */
#ifndef HYLA_RUNTIME_H
#define HYLA_RUNTIME_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A sentence on this thread's latest call that did not return 0, naming routine, argument and cause.
 * Empty if there was none. Valid until the thread's next such call. */
HYLA_API const char* hyla_last_error(void);

/** For a binding in another language that checks arguments itself. The sentence is copied. */
HYLA_API void hyla_set_last_error(const char* sentence);

/** Where this thread's latest routine with valid arguments was sent: "cuda:0" (with the GPU's number), "host"
 * or "lapack".
 */
HYLA_API const char* hyla_last_route(void);

/** HYLA_BACKEND. A context keeps the executor that it was made with. */
HYLA_API hyla_int hyla_set_backend(hyla_backend backend);
/** The backend in force. */
HYLA_API hyla_backend hyla_get_backend(void);

/** HYLA_LOG: "1", "on", "true" or "yes" for stderr; null, "", "0", "off", "false" or "no" for no log; else a
 * path to append to. */
HYLA_API hyla_int hyla_set_log(const char* destination);

/** HYLA_DEVICE: a GPU's number, or HYLA_CURRENT_DEVICE. */
HYLA_API hyla_int hyla_set_device(int device);
/** The GPU's number as it was set, or HYLA_CURRENT_DEVICE. */
HYLA_API int hyla_get_device(void);

/** HYLA_MEMORY_LIMIT: the most device memory that Hyla allocates for itself at a time. 0 is no limit. */
HYLA_API hyla_int hyla_set_memory_limit(size_t bytes);
/** The limit in bytes, or 0. */
HYLA_API size_t hyla_get_memory_limit(void);

/** HYLA_TUNING: "name=value,name=value" on top of the defaults and the file that `hyla tune` saved. Null
 * restores those. */
HYLA_API hyla_int hyla_set_tuning(const char* assignments);

/** Waits for the GPU, and gives back the device memory that is idle.
 * Hyla keeps it between calls, for speed, and gives it back unasked a second after the last host call.
 * Each GPU's staging ring stays: up to 128 MiB of pinned host memory, and 12 MiB on the device. */
HYLA_API hyla_int hyla_release_memory(void);

/** Such as "0.1.0". */
HYLA_API const char* hyla_version(void);

/** Describes the GPU that calls would use, and starts CUDA. Null if there is none; hyla_last_error says why.
 * Valid until the thread's next call of this function. */
HYLA_API const char* hyla_gpu_description(void);

/** Describes the system's LAPACK. Valid until the thread's next call of this function. */
HYLA_API const char* hyla_lapack_description(void);

#ifdef __cplusplus
}
#endif

#endif
