# A project that uses Hyla, installed or as a wrap. Its sources are copies of Hyla's examples.
project('consumer', 'c', 'fortran')

hyla = dependency('hyla', version: '>=0.1')
libm = meson.get_compiler('c').find_library('m')

executable('solve', 'solve.c', dependencies: [hyla, libm])
executable('cula_program', 'cula_program.c', dependencies: [dependency('hyla-cula'), libm])
executable('lapacke_program', 'lapacke_program.c', dependencies: [dependency('hyla-lapack'), dependency('lapacke'), libm])
executable('fortran_module', 'fortran_module.f90', hyla.get_variable('fortran_module'), dependencies: hyla)
if add_languages('cuda', required: false, native: false)
  executable('stream_solve', 'stream_solve.cu', dependencies: hyla)
endif
