C     A Fortran 77 program that knows nothing of Hyla. Either relink it,
C     or run it as it is:
C
C       gfortran fortran77_program.f $(pkg-config --libs hyla-lapack) \
C           -llapack -lblas
C       gfortran fortran77_program.f -llapack -lblas; hyla run ./a.out
      PROGRAM SOLVES
      INTEGER N, LDA, LWMAX
      PARAMETER ( N = 600, LDA = 610, LWMAX = 100000 )
      INTEGER INFO, J, LWORK, IPIV( N ), ISEED( 4 )
      DOUBLE PRECISION A( LDA, N ), F( LDA, N ), B( N ), X( N ),
     $                 WORK( LWMAX )
      SAVE A, F, WORK
      DATA ISEED / 1, 2, 3, 5 /
C
      DO 10 J = 1, N
         CALL DLARNV( 2, ISEED, N, A( 1, J ) )
   10 CONTINUE
      CALL DLARNV( 2, ISEED, N, B )
C
      CALL DLACPY( 'All', N, N, A, LDA, F, LDA )
      CALL DCOPY( N, B, 1, X, 1 )
      CALL DGETRF( N, N, F, LDA, IPIV, INFO )
      IF( INFO.EQ.0 )
     $   CALL DGETRS( 'No transpose', N, 1, F, LDA, IPIV, X, N, INFO )
      CALL CHECK( 'LU', INFO, N, A, LDA, X, B, WORK )
C
      CALL DLACPY( 'All', N, N, A, LDA, F, LDA )
      CALL DCOPY( N, B, 1, X, 1 )
      CALL DGELS( 'n', N, N, 1, F, LDA, X, N, WORK, -1, INFO )
      LWORK = MIN( LWMAX, INT( WORK( 1 ) ) )
      CALL DGELS( 'n', N, N, 1, F, LDA, X, N, WORK, LWORK, INFO )
      CALL CHECK( 'QR', INFO, N, A, LDA, X, B, WORK )
      END
C
C     LAPACK's test of a solution: below 30 is right.
      SUBROUTINE CHECK( METHOD, INFO, N, A, LDA, X, B, R )
      CHARACTER*2 METHOD
      INTEGER INFO, N, LDA
      DOUBLE PRECISION A( LDA, * ), X( * ), B( * ), R( * )
      DOUBLE PRECISION UNIT, RATIO, DASUM, DLAMCH, DLANGE
      EXTERNAL DASUM, DLAMCH, DLANGE
C
      UNIT = DLANGE( '1', N, N, A, LDA, R )*DLAMCH( 'Epsilon' )
      CALL DCOPY( N, B, 1, R, 1 )
      CALL DGEMV( 'N', N, N, -1D0, A, LDA, X, 1, 1D0, R, 1 )
      RATIO = DASUM( N, R, 1 ) / ( UNIT*DASUM( N, X, 1 ) )
      WRITE( *, 9999 ) METHOD, INFO, RATIO
      IF( INFO.NE.0 .OR. .NOT.( RATIO.LT.30 ) ) STOP 1
 9999 FORMAT( A, ': info ', I5, ', residual ', F8.2 )
      END
