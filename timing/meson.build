timing_sources = files('report.cpp', 'timing.cpp')
timing_deps = [hyla_dep, lapack_deps, system_deps]
if have_cuda
  timing_sources += files('gpu_peers.cpp', 'spectral_peers.cpp')
  timing_deps += [cuda_dep, cpp.find_library('cusolver', dirs: cuda_rpath)]
endif

executable('small_calls', 'small_calls.c', dependencies: [lapack_deps, cpp.find_library('m')])
