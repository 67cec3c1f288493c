tuning_sources = files('core/process_lock.cpp', 'core/tuning.cpp', 'core/tuning_file.cpp')
settings_sources = tuning_sources + files('core/log.cpp', 'core/placement.cpp', 'core/settings.cpp')
settings_sources += files('core/affinity.cpp', 'core/last_thread.cpp', 'core/process_threads.cpp', 'core/thread.cpp')
library_sources = settings_sources + files(
  'algorithms/band_reduction.cpp',
  'algorithms/batch.cpp',
  'algorithms/cholesky_factor.cpp',
  'algorithms/cholesky_solve.cpp',
  'algorithms/divide_and_conquer.cpp',
  'algorithms/eigen.cpp',
  'algorithms/least_squares.cpp',
  'algorithms/lu_factor.cpp',
  'algorithms/lu_invert.cpp',
  'algorithms/lu_solve.cpp',
  'algorithms/mixed.cpp',
  'algorithms/qr_apply.cpp',
  'algorithms/qr_factor.cpp',
  'algorithms/svd.cpp',
  'algorithms/triangular_routines.cpp',
  'executors/device.cpp',
  'executors/host/host_device.cpp',
  'executors/host/scheduler.cpp',
  'executors/host/system_lapack.cpp',
  'streaming/batches.cpp',
  'streaming/float_flags.cpp',
  'streaming/host_blas.cpp',
  'streaming/host_passes.cpp',
  'streaming/out_of_core.cpp',
  'streaming/streamer.cpp',
  'transfer/copy_team.cpp',
  'transfer/host_copy.cpp',
)

kernel_objects = []
if have_cuda
  library_sources += files(
    'executors/cuda/blas.cpp',
    'executors/cuda/check.cpp',
    'executors/cuda/cuda_device.cpp',
    'executors/cuda/cuda_stream.cpp',
    'executors/cuda/driver.cpp',
    'executors/cuda/driver_context.cpp',
    'executors/cuda/memory_pool.cpp',
    'executors/cuda/tensor_map.cpp',
  )
  kernel_objects = compile_cuda.process(
    'executors/cuda/kernels/apply_chased.cu',
    'executors/cuda/kernels/batch.cu',
    'executors/cuda/kernels/batch_cholesky.cu',
    'executors/cuda/kernels/batch_inverse.cu',
    'executors/cuda/kernels/batch_lu.cu',
    'executors/cuda/kernels/batch_qr.cu',
    'executors/cuda/kernels/batch_slabs.cu',
    'executors/cuda/kernels/batch_solve.cu',
    'executors/cuda/kernels/batch_tiles.cu',
    'executors/cuda/kernels/chase.cu',
    'executors/cuda/kernels/cholesky.cu',
    'executors/cuda/kernels/column.cu',
    'executors/cuda/kernels/correction.cu',
    'executors/cuda/kernels/elementwise.cu',
    'executors/cuda/kernels/norm.cu',
    'executors/cuda/kernels/panel_c.cu',
    'executors/cuda/kernels/panel_d.cu',
    'executors/cuda/kernels/panel_s.cu',
    'executors/cuda/kernels/panel_z.cu',
    'executors/cuda/kernels/product.cu',
    'executors/cuda/kernels/reflectors.cu',
    'executors/cuda/kernels/scaling.cu',
    'executors/cuda/kernels/solve.cu',
    'executors/cuda/kernels/split.cu',
    'executors/cuda/kernels/steps.cu',
    'executors/cuda/kernels/swap.cu',
  )
else
  library_sources += files('executors/cuda/no_cuda.cpp')
endif
