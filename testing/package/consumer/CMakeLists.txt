# A project that uses an installed Hyla. Its sources are copies of Hyla's examples.
cmake_minimum_required(VERSION 3.19)
project(consumer C Fortran)

find_package(hyla 0.1 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve hyla::hyla m)
add_executable(cula_program cula_program.c)
target_link_libraries(cula_program hyla::cula m)
add_executable(lapacke_program lapacke_program.c)
target_link_libraries(lapacke_program hyla::lapack lapacke m)
add_executable(fortran_module fortran_module.f90)
target_link_libraries(fortran_module hyla::fortran)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(stream_solve stream_solve.cu)
  target_link_libraries(stream_solve hyla::hyla)
endif()
