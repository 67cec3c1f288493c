# Each case is [name, command, environment, needs a GPU]. Meson and CTest both get them all.
test_cases = []
script = {}
foreach name : ['command_test', 'library_test', 'with_gpu']
  script += {name: meson.current_source_dir() / name}
endforeach
hyla_path = hyla_command.full_path()

test_cases += [
  ['library', [script['library_test'], hyla_library.full_path(), meson.project_source_root() / 'include/hyla'], [], false],
  ['command', [script['command_test'], hyla_path], ['HYLA_BACKEND=host'], false],
  ['gpu-command', [script['command_test'], hyla_path], [], true],
  ['example-solve-auto', [c_examples['solve'].full_path()], ['HYLA_BACKEND=auto'], false],
]
foreach name, example : c_examples
  test_cases += [
    ['example-' + name, [example.full_path()], ['HYLA_BACKEND=host'], false],
    ['gpu-example-' + name, [example.full_path()], [], true],
  ]
endforeach
if have_cuda
  test_cases += [['gpu-example-cuda', [cuda_example.full_path()], [], true]]
endif

gmock_dep = dependency('gmock', required: get_option('tests'), include_type: 'system')
if gmock_dep.found()
  reference_lapack = get_option('reference_lapack')
  if reference_lapack == ''
    multiarch = run_command(cpp.cmd_array(), '-print-multiarch', check: false).stdout().strip()
    reference_lapack = '/usr/lib' / multiarch / 'lapack/liblapack.so.3'
  endif
  hyla_tests = executable('hyla_tests',
    'arguments_test.cpp',
    'cholesky_test.cpp',
    'context_test.cpp',
    'data_test.cpp',
    'getrf_test.cpp',
    'kernels_test.cpp',
    'least_squares_test.cpp',
    'matrix_market_test.cpp',
    'norm_test.cpp',
    'operations_test.cpp',
    'qr_test.cpp',
    'schedule_test.cpp',
    'settings_test.cpp',
    'solve_test.cpp',
    'support/main.cpp',
    have_cuda ? ['cuda_test.cpp'] : [],
    matrix_market_source,
    cpp_args: '-DHYLA_REFERENCE_LAPACK="@0@"'.format(reference_lapack),
    override_options: ['optimization=1'],
    include_directories: [public_headers, internal_headers],
    link_with: hyla_static,
    dependencies: [gmock_dep, library_deps],
    build_rpath: cuda_rpath)

  run = [hyla_tests.full_path(), '--gtest_brief=1']
  plumbing = 'Environment.*:Setters.*:Routing.*:Logging.*:MatrixMarket.*'
  routines = run + ['--gtest_filter=-*Data.*:' + plumbing]
  lu = run + ['--gtest_filter=*Getrf*:Schedule*Lu:Schedule*Wide*']
  factorizations = run + ['--gtest_filter=*Getrf*:Geqrf*Several*:Potrf*:Schedule*']
  data = run + ['--gtest_filter=*Data.*']
  host = ['HYLA_BACKEND=host']
  shuffled = host + ['HYLA_TEST_SHUFFLE=1']
  small_blocks = 'HYLA_TUNING=lu_block=16,solve_block=24,lu_panel_divisor=4,copy_tile_bytes=20000'
  small_blocks += ',qr_leaf=12,qr_block=24,cholesky_block=24,cholesky_last_panel=40,cholesky_fused_rows=150'
  test_cases += [
    ['plumbing', run + ['--gtest_filter=' + plumbing], ['CUDA_VISIBLE_DEVICES=-1'], false],
    ['system-lapack', routines, ['HYLA_BACKEND=lapack'], false],
    ['host', routines, host, false],
    ['host-shuffled', routines, shuffled + [small_blocks], false],
    ['host-cpu-panel', factorizations, shuffled + ['HYLA_TUNING=panel_strategy=3'], false],
    ['host-data', data, host, false],
    ['gpu', routines, [], true],
    ['gpu-cublas', factorizations, ['HYLA_TUNING=product_thinnest=1000000,solve_wide_from=1000000'], true],
    ['gpu-portable', lu, ['HYLA_TUNING=panel_strategy=1'], true],
    ['gpu-columns', lu, ['HYLA_TUNING=panel_strategy=2'], true],
    ['gpu-cpu-panel', factorizations, ['HYLA_TUNING=panel_strategy=3'], true],
    ['gpu-data', data, [], true],
  ]
endif

ctest_lines = []
foreach case : test_cases
  # OpenBLAS's threads only spin on matrices as small as the tests'.
  command = ['OPENBLAS_NUM_THREADS=1'] + case[2] + (case[3] ? [script['with_gpu'], hyla_path] : []) + case[1]
  test(case[0], find_program('env'), args: command, timeout: 900, is_parallel: false)
  ctest_lines += 'add_test(@0@ env [=[@1@]=])'.format(case[0], ']=] [=['.join(command))
  ctest_lines += 'set_tests_properties(@0@ PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)'.format(case[0])
endforeach
