matrix_market_source = files('matrix_market.cpp')
cli_sources = [files('main.cpp', 'solve.cpp'), matrix_market_source, timing_sources]
cli_deps = [timing_deps, dependency('CLI11', include_type: 'system')]
