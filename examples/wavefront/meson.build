# Only MPI's C interface is used.
mpi_dep = dependency('mpi', language: 'c', required: false, include_type: 'system')
wavefront = {}
if not mpi_dep.found()
  subdir_done()
endif

# None of this is hot, and CLI11 is slow to optimize.
wavefront_common = static_library('wavefront_common', 'main.cpp', 'ranks.cpp', 'report.cpp',
  cpp_args: ['-DOMPI_SKIP_MPICXX', '-DMPICH_SKIP_MPICXX'],
  dependencies: [mpi_dep, dependency('CLI11', include_type: 'system')],
  override_options: ['optimization=0'])

wavefront += {'cpu': executable('wavefront_cpu', 'cpu.cpp',
  link_with: wavefront_common,
  dependencies: hyla_dep,
  override_options: ['optimization=3'])}

if have_cuda
  wavefront += {'gpu': executable('wavefront_gpu', compile_cuda.process('gpu.cu'),
    link_with: wavefront_common,
    dependencies: [hyla_dep, cuda_dep],
    link_language: 'cpp',
    build_rpath: cuda_rpath)}
endif
