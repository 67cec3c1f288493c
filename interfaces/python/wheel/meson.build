# What differs in a wheel: where things are installed, and that LAPACK is the one of the wheel scipy-openblas32.
wheel_python = import('python').find_installation(pure: false)
site_packages = wheel_python.get_install_dir()
command_folder = site_packages / 'hyla/bin'
library_folder = site_packages / 'hyla/lib'
# For a drop-in that is preloaded by hand. The package itself finds these wheels wherever Python does.
folders_of_other_wheels = ['$ORIGIN/../../scipy_openblas32/lib', '$ORIGIN/../../nvidia/cu13/lib',
                           '$ORIGIN/../../nvidia/cublas/lib', '/usr/local/cuda/lib64']

plain_names = meson.current_build_dir() / 'plain_names.h'
openblas = run_command(wheel_python, files('plain_names.py'), plain_names, check: true).stdout().strip()
lapack_deps = [declare_dependency(
  compile_args: ['-isystem', openblas / 'include', '-include', plain_names],
  # Not by its path, which Meson would add to the run path.
  link_args: ['-Wl,-L' + openblas / 'lib', '-Wl,-lscipy_openblas'])]
