library_sources += files('native/arithmetic.cpp', 'native/routing.cpp', 'native/session.cpp')
if have_cuda
  kernel_objects += custom_target('python_steps', input: 'native/cuda/steps.cu', output: 'steps.o', depfile: 'steps.d',
                                  command: compile_cuda_command)
endif

routine_table = configure_file(input: ['_routines.py.in', catalog], output: '_routines.py', command: generate)
if wheel
  install_subdir('hyla', install_dir: site_packages, exclude_directories: ['__pycache__', '_startup/__pycache__'])
  install_data(routine_table, install_dir: site_packages / 'hyla')
endif
