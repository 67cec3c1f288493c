library_deps = [lapack_deps, system_deps, cuda_dep]

# The tests link this directly, to reach the host executor's switches.
hyla_static = static_library('hyla_static',
  library_sources,
  files(
    'common/arguments.cpp',
    'common/call.cpp',
    'device/cholesky.cpp',
    'device/context.cpp',
    'device/least_squares.cpp',
    'device/lu.cpp',
    'device/qr.cpp',
    'device/triangular.cpp',
    'host/cholesky.cpp',
    'host/executor_lease.cpp',
    'host/least_squares.cpp',
    'host/lu.cpp',
    'host/qr.cpp',
    'host/routing.cpp',
    'host/triangular.cpp',
    'runtime.cpp',
  ),
  cpp_args: '-DHYLA_VERSION="@0@"'.format(meson.project_version()),
  include_directories: [public_headers, internal_headers],
  dependencies: library_deps,
  gnu_symbol_visibility: 'inlineshidden',
  pic: true)

# nodelete: the copy threads outlive a dlclose.
hyla_library = shared_library('hyla',
  link_whole: hyla_static,
  link_args: ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map', '-Wl,-z,nodelete'],
  link_depends: 'exports.map',
  dependencies: library_deps,
  version: meson.project_version(),
  build_rpath: cuda_rpath,
  install_rpath: cuda_rpath,
  install: true)

hyla_dep = declare_dependency(link_with: hyla_library, include_directories: public_headers)
meson.override_dependency('hyla', hyla_dep)

install_subdir('../include/hyla', install_dir: get_option('includedir'))
import('pkgconfig').generate(name: 'hyla', description: 'LAPACK routines on NVIDIA GPUs', libraries: ['-L${libdir}', '-lhyla'])
