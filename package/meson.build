# How other projects find Hyla: as a Meson subproject, through pkg-config, or through CMake.
meson.override_dependency('hyla',
  declare_dependency(dependencies: hyla_dep, variables: {'fortran_module': fortran_module_path}))
meson.override_dependency('hyla-lapack', drop_in_dep)
meson.override_dependency('hyla-cula', cula_dep)

pkgconfig = import('pkgconfig')
# From the targets, so that the files in meson-uninstalled/ point into the build folder.
pkgconfig.generate(name: 'hyla', description: 'LAPACK routines on NVIDIA GPUs', libraries: hyla_library,
                   variables: 'fortran_module=${includedir}/hyla/hyla.f90',
                   uninstalled_variables: {'fortran_module': fortran_module_path})
pkgconfig.generate(name: 'hyla-lapack', description: 'Hyla under the names of LAPACK and LAPACKE; link it before them',
                   libraries: [keep_libraries, drop_in_library])
pkgconfig.generate(name: 'hyla-cula', description: 'Hyla under the names of CULA', libraries: cula_library)

foreach name : ['hyla-config.cmake', 'hyla-config-version.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'MAJOR': major_version,
      'LIBDIR': get_option('prefix') / get_option('libdir'),
      'INCLUDEDIR': get_option('prefix') / get_option('includedir'),
    },
    install_dir: get_option('libdir') / 'cmake/hyla')
endforeach
