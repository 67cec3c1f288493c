timing_sources = files('report.cpp', 'timing.cpp')
timing_deps = [hyla_dep, lapack_deps, system_deps]
if have_cuda
  timing_sources += files('batch_peers.cpp', 'gpu_peers.cpp', 'mixed_peers.cpp', 'spectral_peers.cpp')
  timing_deps += [cuda_dep, cuda_libraries['cusolver']]
endif

executable('small_calls', 'small_calls.c', dependencies: [lapack_deps, cpp.find_library('m')])

if have_cuda
  executable('blas_offload', 'blas_offload.cpp',
    cpp_args: '-DHYLA_DROP_IN_LIBRARY="libhyla_lapack.so.@0@"'.format(major_version),
    include_directories: internal_headers,
    dependencies: [hyla_dep, lapack_deps, system_deps, cuda_dep],
    link_depends: drop_in_library,
    build_rpath: ':'.join(['$ORIGIN/../interfaces/lapack'] + cuda_folders))
endif
