// What libhyla offers the Python package beside its device interface. It is private to the two, which come
// from one build. hyla/_native.py declares the same functions.
//
// An array is passed as a list of integers: its address, its kind as NumPy's letter, the bytes of an entry,
// its rank, its shape, and its strides in bytes.
#pragma once

#include "hyla/context.h"

extern "C" {

// Whether a call on host memory is large enough to gain from a GPU, as a hyla::Gain, by the rule of this name
// in gains.hpp. A is m x n, and k is the rule's third size.
HYLA_API int hyla_private_gain(const char* rule, int is_complex, int is_single, int64_t m, int64_t n,
                               int64_t k, int64_t count);
// Null unless LAPACK's methods keep more digits of the small values of this matrix in host memory. `problem`
// is 'L' or 'U' for the eigenvalues of that triangle, and 'S' or 'V' for singular values without or with
// vectors.
HYLA_API const char* hyla_private_why_lapack_is_better(char problem, const int64_t* matrix);

// Whether there is a log, and a report.
HYLA_API int hyla_private_is_logged();
HYLA_API int hyla_private_is_reported();
// Adds a Python function's call to them. With a null `why_not` it ran where the thread's last routine did,
// and otherwise it goes to NumPy or SciPy. `number` is the function's row in the report, or -1.
HYLA_API hyla_int hyla_private_account(const char* name, int number, int64_t m, int64_t n, int64_t count,
                                       const char* why_not, double seconds);

// A session is a context for the length of one Python call, which owns that call's arrays. It works on a
// stream of this GPU. With HYLA_CURRENT_DEVICE it serves arrays in host memory, whose call has this gain.
HYLA_API hyla_int hyla_private_begin(hyla_context* session, int gpu, CUstream_st* stream, int gain);
HYLA_API void hyla_private_end(hyla_context session);
HYLA_API hyla_int hyla_private_allocate(hyla_context session, int64_t bytes, void** memory);
// Releases all but the first so many allocations.
HYLA_API hyla_int hyla_private_release(hyla_context session, int64_t kept);

// Copies runs of bytes between the device and host memory, after the session's earlier work, and waits.
HYLA_API hyla_int hyla_private_move(hyla_context session, int to_host, void* host, int64_t host_pitch,
                                    void* device, int64_t device_pitch, int64_t run, int64_t runs);
// Writes to each page of fresh host memory, if the session's stream is still busy, so that a download finds
// the pages there.
HYLA_API hyla_int hyla_private_touch(hyla_context session, void* host, int64_t bytes);

// out = alpha f(x) y + beta z, with broadcasting, and 0 outside the band of column - row from `lowest` to
// `highest`. A null x or y stands for 1, and a null z for 0. f is 'N' for x itself, 'C' for its conjugate and
// 'A' for its size. With 'P' the product of x and y is that of matrices.
HYLA_API hyla_int hyla_private_combine(hyla_context session, const int64_t* out, char f, const int64_t* x,
                                       const int64_t* y, const int64_t* z, double alpha, double beta,
                                       int64_t lowest, int64_t highest);
// Waits, and gives five facts about a stack of matrices: whether any entry is not finite, the lower and the
// upper bandwidth, and whether any matrix is not symmetric, or not Hermitian. The last two need `mirrored`.
HYLA_API hyla_int hyla_private_survey(hyla_context session, const int64_t* stack, int mirrored,
                                      hyla_int* facts);

// From the rows of LU's `diagonals` and their packed pivots, writes each determinant's sign or phase, the
// logarithm of its size, and itself, as a row of `results`.
HYLA_API hyla_int hyla_private_determinants(hyla_context session, const int64_t* diagonals,
                                            const hyla_int* ipiv, const int64_t* results);
// orgqr on a stack of small column-major matrices, which has one axis for the stack.
HYLA_API hyla_int hyla_private_form_q(hyla_context session, const int64_t* stack, const int64_t* taus);

// These two take column-major matrices. The first turns sytrf's result into those of scipy.linalg.ldl.
HYLA_API hyla_int hyla_private_unpack_ldl(hyla_context session, int upper, int hermitian,
                                          const int64_t* factors, const hyla_int* ipiv, const int64_t* lu,
                                          const int64_t* d, hyla_int* order);
// Completes the square root of a complex upper triangle, whose diagonal already holds the roots.
HYLA_API hyla_int hyla_private_finish_root(hyla_context session, const int64_t* triangle);
}
