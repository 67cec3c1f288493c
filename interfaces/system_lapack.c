/* The empty library through which libhyla loads the system's BLAS and LAPACK. system_lapack.cpp says why. */
extern int hyla_system_lapack;
