c_examples = {}
foreach name : ['solve', 'regression', 'constrained_fit', 'device_pipeline']
  c_examples += {name: executable(name, name + '.c', dependencies: [hyla_dep, meson.get_compiler('c').find_library('m')])}
endforeach

if have_cuda
  cuda_example = executable('stream_solve', compile_cuda.process('stream_solve.cu'),
    dependencies: [hyla_dep, cuda_dep],
    link_language: 'cpp',
    build_rpath: cuda_rpath)
endif
