#include "executors/cuda/kernels/panel.cuh"

HYLA_INSTANTIATE_PANEL(double);
