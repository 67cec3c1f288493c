matrix_market_source = files('matrix_market.cpp')
launcher_sources = [files('main.cpp', 'run.cpp'), report_source, settings_sources]

subcommands = shared_library('hyla_subcommands', 'subcommands.cpp', 'model.cpp', 'solve.cpp', matrix_market_source, timing_sources,
  include_directories: internal_headers,
  dependencies: [timing_deps, dependency('CLI11', include_type: 'system')],
  gnu_symbol_visibility: 'inlineshidden',
  build_rpath: cuda_rpath,
  install_rpath: ':'.join(['$ORIGIN/..'] + cuda_folders),
  install_dir: get_option('libdir') / 'hyla',
  install: true)
