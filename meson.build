project('hyla', 'c', 'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c99', 'cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'b_ndebug=if-release'])

major_version = meson.project_version().split('.')[0]
cpp = meson.get_compiler('cpp')
public_headers = include_directories('include')
internal_headers = include_directories('.', 'lib', 'interfaces')

lapack_deps = [dependency('lapacke'), dependency('lapack'), dependency('blas')]
system_deps = [dependency('threads'), cpp.find_library('dl')]

nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: get_option('cuda'))
have_cuda = false
if nvcc.found()
  # The nvcc on the path may be a wrapper outside the toolkit; a dry run names the real one's folder.
  dry_run = run_command(nvcc, '--dryrun', '-E', '-x', 'cu', '/dev/null', check: false).stderr()
  problem = nvcc.full_path() + ' does not run: ' + dry_run
  if dry_run.contains('_HERE_=')
    cuda_toolkit = import('fs').parent(dry_run.split('_HERE_=')[1].split('\n')[0])
    cuda_version = run_command(nvcc, '--version', check: true).stdout().split('release ')[1].split(',')[0]
    have_cuda = cuda_version.version_compare('>=12')
    problem = '@0@ is from CUDA @1@, and Hyla needs 12 or later.'.format(nvcc.full_path(), cuda_version)
  endif
  if not have_cuda
    assert(not get_option('cuda').enabled(), problem)
    warning(problem)
  endif
endif

cuda_dep = dependency('', required: false)
cuda_rpath = ''
if have_cuda
  cuda_rpath = cuda_toolkit / 'lib64'
  cuda_libraries = []
  foreach name : ['cudart', 'cublas']
    cuda_libraries += cpp.find_library(name, dirs: cuda_rpath)
  endforeach
  # As two arguments, which ccache leaves out of its key, so that builds with and without CUDA share objects.
  cuda_dep = declare_dependency(compile_args: ['-isystem', cuda_toolkit / 'include'], dependencies: cuda_libraries)
  # For scripts/lint.
  configure_file(output: 'cuda-toolkit', command: ['echo', cuda_toolkit], capture: true)

  architectures = get_option('gpu_arch').split(',')
  if architectures == ['all-major'] and cuda_version.version_compare('<13')
    # Older toolkits would start at sm_50.
    architectures = []
    foreach arch : run_command(nvcc, '--list-gpu-arch', check: true).stdout().split()
      number = arch.split('_')[1]
      if number == '75' or (number.endswith('0') and number.to_int() > 75)
        architectures += 'sm_' + number
      endif
    endforeach
  endif
  cuda_arch = ['-arch=' + architectures[0]]
  if architectures.length() > 1
    cuda_arch = []
    foreach arch : architectures
      cuda_arch += '-gencode=arch=@0@,code=[@1@,@0@]'.format(arch.replace('sm_', 'compute_'), arch)
    endforeach
  endif

  # Not Meson's own cuda language, which in Meson 1.0 misses changes to headers.
  compile_cuda = generator(nvcc,
    output: '@BASENAME@.cu.o',
    depfile: '@BASENAME@.cu.d',
    arguments: cuda_arch + (get_option('werror') ? ['-Werror=all-warnings', '-Xcompiler=-Werror'] : []) + [
      '-ccbin', cpp.cmd_array()[-1], '-std=c++20', '-O3', '--expt-relaxed-constexpr',
      '-Xcompiler=-fPIC,-fvisibility=hidden,-Wall,-Wextra', '-Xfatbin=-compress-all',
      '-I' + meson.current_source_dir() / 'include', '-I' + meson.current_source_dir() / 'lib',
      '@EXTRA_ARGS@', '-MD', '-MT', '@OUTPUT@', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'])
endif
cuda_folders = have_cuda ? [cuda_rpath] : []
add_project_arguments('-DHYLA_HAVE_CUDA=@0@'.format(have_cuda.to_int()), language: 'cpp')

summary('GPU support', have_cuda ? 'CUDA @0@, @1@'.format(cuda_version, get_option('gpu_arch'))
                                 : 'none: built without the CUDA Toolkit, so every call runs on the CPU')

subdir('lib')
subdir('interfaces')
subdir('package')
if meson.is_subproject()
  subdir_done()
endif

subdir('timing')
subdir('interfaces/cli')

# Declared here so that it is build/hyla. It opens Hyla's libraries only as it needs them.
installed_libraries = (get_option('bindir') == 'bin' ? '$ORIGIN/..' : get_option('prefix')) / get_option('libdir')
hyla_command = executable('hyla', launcher_sources,
  cpp_args: [core_name, '-DHYLA_DROP_IN_LIBRARY="libhyla_lapack.so.@0@"'.format(major_version),
             '-DHYLA_SUBCOMMANDS_LIBRARY="libhyla_subcommands.so"'],
  include_directories: [public_headers, internal_headers],
  dependencies: system_deps,
  link_depends: [subcommands, drop_in_library],
  build_rpath: '$ORIGIN/interfaces:$ORIGIN/interfaces/cli:$ORIGIN/interfaces/lapack',
  install_rpath: installed_libraries + ':' + installed_libraries / 'hyla',
  install: true)

subdir('examples')
subdir('testing')
configure_file(input: 'testing/CTestTestfile.cmake.in', output: 'CTestTestfile.cmake',
               configuration: {'TESTS': '\n'.join(ctest_lines)})
