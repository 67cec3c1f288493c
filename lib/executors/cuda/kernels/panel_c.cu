#include "executors/cuda/kernels/panel.cuh"

HYLA_INSTANTIATE_PANEL(std::complex<float>);
