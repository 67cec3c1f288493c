library_deps = [lapack_deps, system_deps, cuda_dep]
# A parent project's standard would otherwise replace Hyla's.
library_code = {'gnu_symbol_visibility': 'inlineshidden', 'override_options': ['cpp_std=c++20']}
installed_library = library_code + {'version': meson.project_version(), 'install': true}

library_sources += files(
  'common/arguments.cpp',
  'common/call.cpp',
  'common/memory_need.cpp',
  'device/batch.cpp',
  'device/cholesky.cpp',
  'device/context.cpp',
  'device/eigen.cpp',
  'device/least_squares.cpp',
  'device/lu.cpp',
  'device/mixed.cpp',
  'device/qr.cpp',
  'device/svd.cpp',
  'device/triangular.cpp',
  'host/batch.cpp',
  'host/blas.cpp',
  'host/cholesky.cpp',
  'host/eigen.cpp',
  'host/executor_lease.cpp',
  'host/least_squares.cpp',
  'host/lu.cpp',
  'host/mixed.cpp',
  'host/qr.cpp',
  'host/routing.cpp',
  'host/svd.cpp',
  'host/triangular.cpp',
  'runtime.cpp',
)
version_macro = '-DHYLA_VERSION="@0@"'.format(meson.project_version())

# The tests link this directly, to reach the host executor's switches.
hyla_static = static_library('hyla_static',
  library_sources,
  kernel_objects,
  cpp_args: version_macro,
  include_directories: [public_headers, internal_headers],
  dependencies: library_deps,
  pic: true,
  kwargs: library_code)

# nodelete: the copy threads outlive a dlclose.
hyla_library = shared_library('hyla',
  link_whole: hyla_static,
  include_directories: public_headers,
  link_args: ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map', '-Wl,-z,nodelete'],
  link_depends: 'exports.map',
  dependencies: library_deps,
  build_rpath: cuda_rpath,
  install_rpath: cuda_rpath,
  kwargs: installed_library)

hyla_dep = declare_dependency(link_with: hyla_library, include_directories: public_headers)
install_subdir('../include/hyla', install_dir: get_option('includedir'))

subdir('bindings')
subdir('lapack')
subdir('cula')
subdir('fortran')
