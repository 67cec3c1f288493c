fortran_module = configure_file(input: ['hyla.f90.in', catalog], output: 'hyla.f90', command: generate,
                                install_dir: get_option('includedir') / 'hyla')
fortran_module_path = meson.current_build_dir() / 'hyla.f90'
