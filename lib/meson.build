tuning_sources = files('core/process/lock.cpp', 'core/tuning.cpp', 'core/tuning_file.cpp')
settings_sources = tuning_sources + files('core/log.cpp', 'core/placement.cpp', 'core/settings.cpp')
settings_sources += files('core/process/affinity.cpp', 'core/process/last_thread.cpp', 'core/process/thread_list.cpp', 'core/process/thread.cpp')
library_sources = settings_sources + files(
  'lapack/two_stage/band_reduction.cpp',
  'lapack/batch/batch.cpp',
  'lapack/cholesky/factor.cpp',
  'lapack/cholesky/solve.cpp',
  'lapack/two_stage/divide_and_conquer/solver.cpp',
  'lapack/symmetric_eigen/eigen.cpp',
  'lapack/least_squares/least_squares.cpp',
  'lapack/lu/factor.cpp',
  'lapack/lu/invert.cpp',
  'lapack/lu/solve.cpp',
  'lapack/refinement/mixed.cpp',
  'lapack/qr/apply.cpp',
  'lapack/qr/factor.cpp',
  'lapack/svd/svd.cpp',
  'lapack/triangular/triangular.cpp',
  'runtime/device.cpp',
  'runtime/host/host_device.cpp',
  'runtime/host/scheduler.cpp',
  'runtime/host/system_lapack.cpp',
  'lapack/batch/from_host.cpp',
  'transfer/streaming/float_flags.cpp',
  'transfer/streaming/host_blas.cpp',
  'transfer/streaming/host_passes.cpp',
  'lapack/common/out_of_core.cpp',
  'transfer/streaming/streamer.cpp',
  'transfer/copy_team.cpp',
  'transfer/host_copy.cpp',
)

kernel_objects = []
if have_cuda
  library_sources += files(
    'blas/cuda/cublas_product.cpp',
    'runtime/cuda/check.cpp',
    'runtime/cuda/cuda_device.cpp',
    'runtime/cuda/cuda_stream.cpp',
    'runtime/cuda/driver.cpp',
    'runtime/cuda/driver_context.cpp',
    'runtime/cuda/memory_pool.cpp',
    'blas/cuda/tensor_map.cpp',
  )
  kernel_objects = compile_cuda.process(
    'lapack/two_stage/cuda/apply_chased.cu',
    'lapack/batch/cuda/batch.cu',
    'lapack/batch/cuda/cholesky.cu',
    'lapack/batch/cuda/inverse.cu',
    'lapack/batch/cuda/lu.cu',
    'lapack/batch/cuda/qr.cu',
    'lapack/batch/cuda/slabs.cu',
    'lapack/batch/cuda/solve.cu',
    'lapack/batch/cuda/tiles.cu',
    'lapack/two_stage/cuda/chase.cu',
    'lapack/cholesky/cuda/panel.cu',
    'lapack/lu/cuda/column.cu',
    'lapack/least_squares/cuda/correction.cu',
    'blas/cuda/elementwise.cu',
    'blas/cuda/norm.cu',
    'lapack/lu/cuda/panel_c.cu',
    'lapack/lu/cuda/panel_d.cu',
    'lapack/lu/cuda/panel_s.cu',
    'lapack/lu/cuda/panel_z.cu',
    'blas/cuda/tensor_product.cu',
    'lapack/qr/cuda/leaf.cu',
    'blas/cuda/scaling.cu',
    'blas/cuda/solve.cu',
    'blas/cuda/split.cu',
    'runtime/cuda/kernel/steps.cu',
    'blas/cuda/swap.cu',
    preserve_path_from: meson.current_source_dir(),
  )
else
  library_sources += files('runtime/cuda/no_cuda.cpp')
endif
