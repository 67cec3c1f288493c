report_source = files('report.cpp')
core_name = '-DHYLA_CORE_LIBRARY="libhyla.so.@0@"'.format(major_version)

# It needs only the C library, so that it loads at once and brings no C++ runtime into programs that have their own.
drop_in_library = shared_library('hyla_lapack',
  'blas.cpp',
  'copy.cpp',
  'copy_crew.cpp',
  'core.cpp',
  'serve.cpp',
  'symbol.cpp',
  report_source,
  settings_sources,
  configure_file(input: ['entry_points.cpp.in', catalog], output: 'entry_points.cpp', command: generate),
  cpp_args: [core_name, '-ffunction-sections', '-fdata-sections'],
  include_directories: [public_headers, internal_headers],
  dependencies: system_deps,
  link_args: ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map', '-Wl,-z,nodelete',
              '-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections', '-Wl,--exclude-libs,ALL'],
  link_depends: ['exports.map', hyla_library],
  build_rpath: '$ORIGIN/..',
  install_rpath: '$ORIGIN',
  # The generated file is too large to share a unity file, and to lint.
  kwargs: installed_library + {'override_options': ['cpp_std=c++20', 'unity=off']})

# Else the linker drops the program's LAPACK if the drop-in has all that the program calls.
keep_libraries = '-Wl,--no-as-needed'
drop_in_dep = declare_dependency(link_with: drop_in_library, link_args: keep_libraries)
