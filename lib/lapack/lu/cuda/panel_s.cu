#include "lapack/lu/cuda/panel.cuh"

HYLA_INSTANTIATE_PANEL(float);
