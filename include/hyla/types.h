/** @file
 * Types and codes that all of Hyla's interfaces share. Include <hyla/hyla.h>. */
#ifndef HYLA_TYPES_H
#define HYLA_TYPES_H

#include <stddef.h>
#include <stdint.h>

/** Marks what the library exports. */
#define HYLA_API __attribute__((visibility("default")))

/** LAPACKE's 32-bit integer. A matrix may still hold more than 2^31 entries. */
typedef int32_t hyla_int;

/* To use another pair of (real, imaginary) types, such as cuComplex and cuDoubleComplex, define both
 * HYLA_COMPLEX_FLOAT and HYLA_COMPLEX_DOUBLE before including Hyla. */
#if defined(HYLA_COMPLEX_FLOAT) && defined(HYLA_COMPLEX_DOUBLE)
typedef HYLA_COMPLEX_FLOAT hyla_complex_float;
typedef HYLA_COMPLEX_DOUBLE hyla_complex_double;
#elif defined(__cplusplus)
extern "C++" {
#include <complex>
}
typedef std::complex<float> hyla_complex_float;
typedef std::complex<double> hyla_complex_double;
#else
/** `std::complex<float>` in C++, or `HYLA_COMPLEX_FLOAT` if that and `HYLA_COMPLEX_DOUBLE` are defined. */
typedef float _Complex hyla_complex_float;
/** Likewise `std::complex<double>` or `HYLA_COMPLEX_DOUBLE`, such as cuDoubleComplex. */
typedef double _Complex hyla_complex_double;
#endif

/** @{ A function by which hyla_dgees() chooses eigenvalues, as LAPACKE's is. It returns other than 0 to
 * choose one. A real routine passes the real and the imaginary part separately. */
typedef hyla_int (*hyla_sselect)(const float*, const float*);
typedef hyla_int (*hyla_dselect)(const double*, const double*);
typedef hyla_int (*hyla_cselect)(const hyla_complex_float*);
typedef hyla_int (*hyla_zselect)(const hyla_complex_double*);
/** @} */

/** The layouts of a matrix. They equal LAPACK_ROW_MAJOR and LAPACK_COL_MAJOR. */
enum { HYLA_ROW_MAJOR = 101, HYLA_COL_MAJOR = 102 };

/** Hyla's own failures. @anchor codes
 * Otherwise 0 is success, -i a bad i-th argument, and > 0 LAPACK's numerical result. hyla_last_error()
 * explains each. */
enum {
  HYLA_ERROR_NO_DEVICE = -1001,     /**< The call needs a GPU, and none can be used. */
  HYLA_ERROR_OUT_OF_MEMORY = -1002, /**< Device or host memory ran out, or the memory limit was reached. */
  HYLA_ERROR_CUDA = -1003,          /**< CUDA or cuBLAS failed. */
  HYLA_ERROR_HOST_POINTER =
      -1004,                  /**< The device interface got a pointer that is not into its GPU's memory. */
  HYLA_ERROR_SETTING = -1005, /**< A HYLA_* variable or a tuning entry is malformed. */
  HYLA_ERROR_SYSTEM = -1006   /**< Any other failure, such as a thread that cannot start. */
};

/** Where calls run. The device interface uses the GPU under all but HYLA_BACKEND_HOST. */
typedef enum hyla_backend {
  HYLA_BACKEND_AUTO,  /**< The GPU where it is faster, else the system's LAPACK. */
  HYLA_BACKEND_CUDA,  /**< The GPU at every size; an error if there is none. */
  HYLA_BACKEND_HOST,  /**< Hyla's own algorithms on the CPU. "Device memory" is then host memory. */
  HYLA_BACKEND_LAPACK /**< Always the system's LAPACK. */
} hyla_backend;

/** For hyla_set_device: the calling thread's current CUDA device. */
enum { HYLA_CURRENT_DEVICE = -1 };

/** A stream and the workspace that goes with it. Null is the calling thread's own, on the default stream. */
typedef struct hyla_context_s* hyla_context;

#endif
