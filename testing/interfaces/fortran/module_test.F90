! The Fortran module: every generic name in four precisions, on the host and on the device.
module checks
  use hyla
  implicit none
  integer :: failures = 0, info = 0
contains
  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) return
    failures = failures + 1
    print '(3a, i0, 2a)', 'FAILED: ', what, ', info ', info, ', last error: ', hyla_last_error()
  end subroutine

  subroutine expect_error(code, words)
    integer, intent(in) :: code
    character(*), intent(in) :: words
    character(:), allocatable :: sentence
    sentence = hyla_last_error()
    call expect(info == code .and. index(sentence, words) > 0, words)
  end subroutine
end module

#define SUITE single_real
#define KIND c_float
#define ENTRY real
#define VALUES w(:, 1), w(:, 2)
#define PARTS wr, wi
#define ARRAY hyla_sarray
#define REALS hyla_sarray
#define DEVICE_TRTRS hyla_device_strtrs
#define DEVICE_POTRF_BATCH hyla_device_spotrf_batch
#include "routines.inc"

#define SUITE double_real
#define KIND c_double
#define ENTRY real
#define VALUES w(:, 1), w(:, 2)
#define PARTS wr, wi
#define ARRAY hyla_darray
#define REALS hyla_darray
#define DEVICE_TRTRS hyla_device_dtrtrs
#define DEVICE_POTRF_BATCH hyla_device_dpotrf_batch
#define MIXED
#include "routines.inc"

#define SUITE single_complex
#define KIND c_float
#define ENTRY complex
#define VALUES w(:, 1)
#define PARTS w
#define ARRAY hyla_carray
#define REALS hyla_sarray
#define DEVICE_TRTRS hyla_device_ctrtrs
#define DEVICE_POTRF_BATCH hyla_device_cpotrf_batch
#include "routines.inc"

#define SUITE double_complex
#define KIND c_double
#define ENTRY complex
#define VALUES w(:, 1)
#define PARTS w
#define ARRAY hyla_zarray
#define REALS hyla_darray
#define DEVICE_TRTRS hyla_device_ztrtrs
#define DEVICE_POTRF_BATCH hyla_device_zpotrf_batch
#define MIXED
#include "routines.inc"

program module_test
  use, intrinsic :: iso_c_binding
  use, intrinsic :: ieee_arithmetic
  use checks
  use single_real, only: test_s => test_routines
  use double_real, only: test_d => test_routines
  use single_complex, only: test_c => test_routines
  use double_complex, only: test_z => test_routines
  implicit none

  call random_seed(size=info)
  call random_seed(put=spread(7, 1, info))
  call test_s()
  call test_d()
  call test_c()
  call test_z()
  call errors_count_the_callers_arguments()
  call threads_keep_their_own_errors()
  call device_memory_is_checked()
  call queued_work_leaves_info_on_the_device()
  call settings_reach_the_library()
  if (failures > 0) error stop
  print '(a)', 'The module works.'

contains

  subroutine errors_count_the_callers_arguments()
    real(c_double) :: a(3, 3), b(3), nothing(0, 0)
    integer :: ipiv(3)
    a = 1
    b = 1
    call hyla_dgesv(3, 1, a, 2, ipiv, b, 3, info)
    call expect_error(-4, 'hyla_dgesv: argument 4 (lda) is 2, but must be at least 3.')
    call hyla_gesv(a(:, :2), b, info)
    call expect_error(-1, 'hyla_gesv: argument 1 (a) is 3 x 2, but must be 3 x 3.')
    call hyla_gesv(a, b(:2), info)
    call expect_error(-2, 'argument 2 (b) is 2 x 1, but must be 3 x 1.')
    call hyla_gesv(a, b, info, ipiv(:1))
    call expect_error(-4, 'argument 4 (ipiv)')
    call hyla_potrf(a, info, uplo='x')
    call expect_error(-3, 'hyla_potrf: argument 3 (uplo) is ''x''')
    info = int(hyla_lange(a, 'x'))
    call expect_error(-2, 'hyla_lange: argument 2 (norm)')
    b(2) = ieee_value(b(2), ieee_quiet_nan)
    call hyla_gesv(a, b, info)
    call expect_error(-2, 'argument 2 (b) holds NaN')
    call expect(all(abs(a - 1) <= 0), 'a refused call overwrites nothing')
    call hyla_getrf(a, ipiv, info)
    call expect_error(2, 'singular')
    call hyla_gesv(nothing, b(:0), info)
    call expect(info == 0, 'an empty system')
  end subroutine

  subroutine threads_keep_their_own_errors()
    character(*), parameter :: endings(0:1) = ['be 9 x 9.      ', 'be 1000 x 1000.']
    integer, parameter :: orders(0:1) = [9, 1000]
    real(c_double) :: a(1000, 1), b(1)
    integer :: i, code, garbled
    garbled = 0
    !$omp parallel do num_threads(2) schedule(static, 1) private(a, b, code) reduction(+:garbled)
    do i = 1, 100000
      call hyla_gesv(a(:orders(mod(i, 2)), :), b, code)
      if (index(hyla_last_error(), trim(endings(mod(i, 2)))) == 0) garbled = garbled + 1
    end do
    call expect(garbled == 0, 'errors in two threads')
  end subroutine

  subroutine device_memory_is_checked()
    type(hyla_zarray) :: array
    complex(c_double) :: host(2, 3)
    call hyla_allocate(array, -1, 1, info)
    call expect_error(-2, '(rows)')
    call hyla_allocate(array, 2**30, 2**30, info)
    call expect(info == hyla_error_out_of_memory .and. array%rows == 0, 'a size that would wrap round')
    call hyla_allocate(array, 3, 2, info)
    call expect(info == 0, 'hyla_allocate')
    call hyla_allocate(array, 3, 2, info)
    call expect_error(-1, 'already allocated')
    host = 0
    call hyla_upload(host, array, info)
    call expect_error(-2, 'is 3 x 2, but must be 2 x 3')
    call hyla_download(array, host, info)
    call expect_error(-2, 'is 2 x 3, but must be 3 x 2')
    call hyla_device_zpotrf(hyla_context(), 'L', 2, array%data, 1, info)
    call expect_error(-5, 'argument 5 (lda)')
    call hyla_free(array, info)
    call expect(info == 0 .and. .not. c_associated(array%data), 'hyla_free')
  end subroutine

  subroutine queued_work_leaves_info_on_the_device()
    type(hyla_context) :: context
    type(hyla_sarray) :: a
    type(hyla_iarray) :: device_info
    integer :: result(1)
    call hyla_context_create(context, info)
    call hyla_upload(reshape([4., 0., 0., -1.], [2, 2]), a, info, context)
    call hyla_allocate(device_info, 1, 1, info, context)
    call hyla_device_potrf(a, info, context=context, device_info=device_info%data)
    call expect(info == 0, 'a queued call')
    call hyla_context_synchronize(context, info)
    call hyla_download(device_info, result, info, context)
    call expect(info == 0 .and. result(1) == 2, 'info on the device')
    call hyla_free(a, info, context)
    call hyla_free(device_info, info, context)
    call hyla_context_destroy(context, info)
    call expect(info == 0 .and. .not. c_associated(context%handle), 'hyla_context_destroy')
  end subroutine

  subroutine settings_reach_the_library()
    character(40) :: padded
    padded = 'lu_block=8'
    call hyla_set_tuning(padded, info)
    call expect(info == 0, 'trailing blanks')
    call hyla_set_tuning('nonsense=1', info)
    call expect_error(hyla_error_setting, 'nonsense')
    call hyla_set_memory_limit(2_c_size_t**40, info)
    call expect(hyla_get_memory_limit() == 2_c_size_t**40, 'hyla_set_memory_limit')
    call hyla_set_device(3, info)
    call expect(hyla_get_device() == 3, 'hyla_set_device')
    call hyla_set_backend(hyla_backend_lapack, info)
    call expect(hyla_get_backend() == hyla_backend_lapack, 'hyla_set_backend')
    call expect(index(hyla_lapack_description(), 'LAPACK') == 1, 'hyla_lapack_description')
    call expect(index(hyla_version(), '.') > 0, 'hyla_version')
  end subroutine
end program
