library_deps = [system_deps, cuda_dep]
foreach each : lapack_deps
  library_deps += each.partial_dependency(compile_args: true, includes: true)
endforeach
# A parent project's standard would otherwise replace Hyla's.
library_code = {'gnu_symbol_visibility': 'inlineshidden', 'override_options': ['cpp_std=c++20']}
installed_library = library_code + {'version': meson.project_version(), 'install': true}

subdir('catalog')
subdir('c')
library_sources += files('blas/offload.cpp')
library_macros = ['-DHYLA_VERSION="@0@"'.format(meson.project_version()),
                  '-DHYLA_SYSTEM_LAPACK_LIBRARY="libhyla_system_lapack.so"']

system_lapack = shared_library('hyla_system_lapack', 'system_lapack.c',
  dependencies: lapack_deps,
  link_args: '-Wl,--no-as-needed',
  install_dir: get_option('libdir') / 'hyla',
  install: true)

# The tests link this directly, to reach the host executor's switches.
hyla_static = static_library('hyla_static',
  library_sources,
  routine_sources,
  kernel_objects,
  cpp_args: library_macros,
  include_directories: [public_headers, internal_headers],
  dependencies: library_deps,
  pic: true,
  kwargs: library_code)

# nodelete: the copy threads outlive a dlclose.
hyla_library = shared_library('hyla',
  link_whole: hyla_static,
  include_directories: public_headers,
  link_args: ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map', '-Wl,-z,nodelete'],
  link_depends: ['exports.map', system_lapack],
  dependencies: library_deps,
  build_rpath: ':'.join(['$ORIGIN'] + cuda_folders),
  install_rpath: ':'.join(['$ORIGIN/hyla'] + cuda_folders),
  kwargs: installed_library)

hyla_dep = declare_dependency(link_with: hyla_library, include_directories: public_headers)
install_subdir('../include/hyla', install_dir: get_option('includedir'))

subdir('lapack')
subdir('cula')
subdir('fortran')
