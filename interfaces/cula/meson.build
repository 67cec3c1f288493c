configure_file(input: ['cula.h.in', catalog], output: 'cula.h', command: generate,
               install_dir: get_option('includedir'))
install_headers('cula_lapack.h', 'cula_lapack_device.h')
cula_headers = include_directories('.')

cula_library = shared_library('hyla_cula',
  'runtime.cpp',
  'status.cpp',
  configure_file(input: ['routines.cpp.in', catalog], output: 'routines.cpp', command: generate),
  include_directories: internal_headers,
  dependencies: [hyla_dep, cuda_dep],
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
  link_depends: 'exports.map',
  build_rpath: cuda_rpath,
  install_rpath: ':'.join(['$ORIGIN'] + cuda_folders),
  kwargs: installed_library)

cula_dep = declare_dependency(link_with: cula_library, include_directories: cula_headers)
