! The Fortran module, on the host and on the device.
!
!   gfortran $(pkg-config --variable=fortran_module hyla) fortran_module.f90 $(pkg-config --libs hyla)
program fortran_module
  use, intrinsic :: iso_fortran_env, only: real64
  use hyla
  implicit none
  integer, parameter :: n = 600
  real(real64), allocatable :: a(:, :), factors(:, :), b(:), x(:)
  type(hyla_darray) :: device_a, device_x
  integer :: info, i

  allocate(a(n, n), b(n))
  call random_seed(size=i)
  call random_seed(put=spread(7, 1, i))
  call random_number(a)
  call random_number(b)
  a = a - 0.5_real64

  factors = a
  x = b
  call hyla_gesv(factors, x, info)
  call check_solution()

  call hyla_upload(a, device_a, info)
  if (info == hyla_error_no_device) then
    print '(a)', hyla_last_error()
    stop
  end if
  if (info == 0) call hyla_upload(b, device_x, info)
  if (info == 0) call hyla_device_gels(device_a, device_x, info)
  if (info == 0) call hyla_download(device_x, x, info)
  call check_solution()
  call hyla_free(device_a, info)
  call hyla_free(device_x, info)

contains

  ! LAPACK's test: below 30 is right.
  subroutine check_solution()
    real(real64) :: ratio
    if (info /= 0) then
      print '(a)', hyla_last_error()
      error stop
    end if
    ratio = sum(abs(b - matmul(a, x))) / (maxval(sum(abs(a), 1)) * sum(abs(x)) * epsilon(ratio) / 2)
    print '(3a, f6.2)', 'ran on ', hyla_last_route(), ', residual', ratio
    if (.not. ratio < 30) error stop
  end subroutine
end program
