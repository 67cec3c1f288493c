matrix_market_source = files('matrices/matrix_market.cpp')
launcher_sources = [files('main.cpp', 'run.cpp'), report_source, settings_sources]
model_sources = files('model/model.cpp', 'model/model_wavefront.cpp', 'model/pipeline.cpp', 'model/wavefront_runs.cpp', 'plot.cpp')

subcommands = shared_library('hyla_subcommands', 'subcommands.cpp', 'output_file.cpp', 'solve/solve.cpp', 'time.cpp', 'tune.cpp',
  model_sources, matrix_market_source, timing_sources, tuning_sources,
  include_directories: internal_headers,
  dependencies: [timing_deps, dependency('CLI11', include_type: 'system')],
  gnu_symbol_visibility: 'inlineshidden',
  build_rpath: cuda_rpath,
  install_rpath: ':'.join(['$ORIGIN/..'] + cuda_folders),
  install_dir: get_option('libdir') / 'hyla',
  install: true)
