#include <sys/mman.h>

#include "testing/support/cholesky.hpp"
#include "testing/support/qr.hpp"
#include "testing/support/spectral.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Arguments);

TYPED_TEST(Arguments, EmptySizesSucceedWithNullArrays) {
  using T = TypeParam;
  for_each_way([&](Way way) {
    Real<T> rcond = -1;
    const std::vector<Int> codes{HYLA_CALL(T, way, getrf, 0, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrf, 0, 1, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrf, 1, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, getrs, 'N', 0, 1, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, gesv, 0, 0, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, gesv, 0, 1, nullptr, 1, nullptr, nullptr, 1),
                                 HYLA_CALL(T, way, getri, 0, nullptr, 1, nullptr),
                                 HYLA_CALL(T, way, gecon, '1', 0, nullptr, 1, 1, &rcond)};
    EXPECT_THAT(codes, testing::Each(0));
    EXPECT_EQ(rcond, 1);
    EXPECT_EQ(lange(way, 'F', Dense<T>(0, 5)), 0);
    EXPECT_EQ(lange(way, 'I', Dense<T>(5, 0)), 0);
    EXPECT_EQ(getrs(way, 'N', reference::getrf(identity<T>(3)), Dense<T>(3, 0)).cols(), 0);
  });
}

TYPED_TEST(Arguments, EmptySizesSucceedInQrAndCholesky) {
  using T = TypeParam;
  constexpr std::nullptr_t none = nullptr;
  for_each_way([&](Way way) {
    Real<T> rcond = -1;
    std::vector<Int> codes{HYLA_CALL(T, way, potrf, 'L', 0, none, 1),
                           HYLA_CALL(T, way, potrs, 'U', 0, 1, none, 1, none, 1),
                           HYLA_CALL(T, way, posv, 'L', 0, 1, none, 1, none, 1),
                           HYLA_CALL(T, way, potri, 'U', 0, none, 1),
                           HYLA_CALL(T, way, pocon, 'L', 0, none, 1, 1, &rcond),
                           HYLA_CALL(T, way, trtrs, 'L', 'N', 'N', 0, 1, none, 1, none, 1),
                           HYLA_CALL(T, way, gels, 'N', 0, 0, 1, none, 1, none, 1),
                           HYLA_CALL(T, way, gels, 'N', 1, 0, 0, none, 1, none, 1),
                           HYLA_CALL(T, way, gglse, 0, 0, 0, none, 1, none, 1, none, none, none),
                           HYLA_CALL(T, way, ggrqf, 0, 0, 1, none, 1, none, none, 1, none),
                           HYLA_CALL(T, way, ggrqf, 1, 1, 0, none, 1, none, none, 1, none)};
    for (const Form& form : forms) {
      codes.insert(codes.end(),
                   {HYLA_CALL_BY(HYLA_GEQRF, T, way, form, 0, 1, none, 1, none),
                    HYLA_CALL_BY(HYLA_GEQRF, T, way, form, 1, 0, none, 1, none),
                    HYLA_CALL_BY(HYLA_ORGQR, T, way, form, 0, 0, 0, none, 1, none),
                    HYLA_CALL_BY(HYLA_ORMQR, T, way, form, 'L', 'N', 1, 0, 0, none, 1, none, none, 1)});
    }
    EXPECT_THAT(codes, testing::Each(0));
    EXPECT_EQ(rcond, 1);
    expect_cholesky('L', identity<T>(3), posv(way, 'L', identity<T>(3), Dense<T>(3, 0)));
  });
}

TYPED_TEST(Arguments, BadArgumentsOfQrAndCholeskyAreNamed) {
  using T = TypeParam;
  std::array<T, 16> storage{};
  T* a = storage.data();
  Real<T> r = 0;
  for_each_way([&](Way way) {
    expect_error(HYLA_CALL(T, way, potrf, 'X', 3, a, 3), -2, "(uplo) is 'X'");
    expect_error(HYLA_CALL(T, way, potrf, 'l', 3, a, 2), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, potrs, 'u', 3, -1, a, 3, a, 3), -4, "(nrhs)");
    expect_error(HYLA_CALL(T, way, posv, 'U', 3, 3, a, 3, a, 2), -8, "(ldb)");
    expect_error(HYLA_CALL(T, way, potri, 'U', -1, a, 3), -3, "(n)");
    expect_error(HYLA_CALL(T, way, pocon, 'U', 3, a, 3, -1, &r), -6, "(anorm)");
    expect_error(HYLA_CALL(T, way, trtrs, 'U', 'N', 'X', 3, 3, a, 3, a, 3), -4, "(diag)");
    expect_error(HYLA_CALL(T, way, trtrs, 'U', 'N', 'N', 3, 3, a, 3, a, 2), -10, "(ldb)");
    expect_error(HYLA_CALL(T, way, gels, ComplexScalar<T> ? 'T' : 'C', 3, 3, 3, a, 3, a, 3), -2, "(trans)");
    expect_error(HYLA_CALL(T, way, gels, 'N', 3, 4, 4, a, 4, a, 3), -9, "(ldb) is 3, but must be at least 4");
    expect_error(HYLA_CALL(T, way, gglse, 3, 3, 4, a, 4, a, 4, a, a, a), -4,
                 "(p) is 4, but must be at most 3");
    expect_error(HYLA_CALL(T, way, gglse, 1, 4, 2, a, 4, a, 4, a, a, a), -4,
                 "(p) is 2, but must be at least 3");
    expect_error(HYLA_CALL(T, way, gglse, 3, 3, 3, a, 3, a, 3, a, a, nullptr), -11, "(x)");
    expect_error(HYLA_CALL(T, way, ggrqf, 3, 3, 3, a, 3, a, a, 2, a), -9, "(ldb)");
    for (const Form& form : forms) {
      expect_error(HYLA_CALL_BY(HYLA_GEQRF, T, way, form, 3, 3, a, 3, nullptr), -6,
                   text("ge", form.letters, "f: argument 6 (tau)"));
      expect_error(HYLA_CALL_BY(HYLA_ORGQR, T, way, form, 3, form.by_rows ? 2 : 4, 1, a, 4, a), -3, "(n)");
      expect_error(HYLA_CALL_BY(HYLA_ORGQR, T, way, form, 3, 3, 4, a, 3, a), -4, "(k)");
      expect_error(HYLA_CALL_BY(HYLA_ORMQR, T, way, form, 'X', 'N', 3, 3, 3, a, 3, a, a, 3), -2, "(side)");
      expect_error(HYLA_CALL_BY(HYLA_ORMQR, T, way, form, 'R', 'N', 4, 2, 3, a, 4, a, a, 4), -6, "(k)");
      expect_error(HYLA_CALL_BY(HYLA_ORMQR, T, way, form, 'L', 'N', 3, 3, 3, a, 3, a, a, 2), -11, "(ldc)");
    }
  });
}

TYPED_TEST(Arguments, NanIsRefusedByQrAndCholeskyToo) {
  using T = TypeParam;
  const Undo checking = with_nan_check(true);
  const Dense<T> good = positive_definite<T>(300, 1);
  Dense<T> bad = good;
  bad(299, 299) = NAN;
  for (const Way way : {Way::col_major, Way::row_major}) {
    expect_error(gels(way, 'N', bad, good).info, -6, "(a) holds NaN");
    const Fitted<T> refused = gels(way, 'N', good, bad);
    expect_error(refused.info, -8, "(b) holds NaN");
    EXPECT_EQ(refused.a, good);
    expect_error(posv(way, 'L', good, bad).info, -7, "(b) holds NaN");
    const Dense<T> vector = block(good, {0, 300}, {0, 1});
    expect_error(gglse<T>(way, {good, bad, vector, vector}).info, -7, "(b) holds NaN");
    EXPECT_THAT(
        [&] {
          ormqr<T>(way, qr_form, 'L', 'N', {good, vector}, bad);
        },
        testing::ThrowsMessage<Error>(testing::HasSubstr("argument 10 (c) holds NaN")));
  }
}

TYPED_TEST(Arguments, EachBadArgumentIsNamedWithLapackesCode) {
  using T = TypeParam;
  // Nothing is read before the checks, so host arrays serve the device interface too.
  std::array<T, 9> storage{};
  T* a = storage.data();
  std::array<Int, 3> pivots{1, 2, 3};
  Int* p = pivots.data();
  Real<T> r = 0;
  for_each_way([&](Way way) {
    expect_error(HYLA_CALL(T, way, getrf, -1, 3, a, 3, p), -2,
                 text(precision_letter<T>, "getrf: argument 2 (m) is -1"));
    expect_error(HYLA_CALL(T, way, getrf, 3, -1, a, 3, p), -3, "(n)");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, nullptr, 3, p), -4, "(a) is a null pointer");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, a, 2, p), -5, "(lda) is 2, but must be at least 3");
    expect_error(HYLA_CALL(T, way, getrf, 0, 1, a, 0, p), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, getrf, 3, 3, a, 3, nullptr), -6, "(ipiv)");
    expect_error(HYLA_CALL(T, way, getrs, 'X', 3, 3, a, 3, p, a, 3), -2, "(trans) is 'X'");
    expect_error(HYLA_CALL(T, way, getrs, 0, 3, 3, a, 3, p, a, 3), -2, "(trans) is character 0");
    expect_error(HYLA_CALL(T, way, getrs, 'N', -1, 3, a, 3, p, a, 3), -3, "(n)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, -1, a, 3, p, a, 3), -4, "(nrhs)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, 3, a, 2, p, a, 3), -6, "(lda)");
    expect_error(HYLA_CALL(T, way, getrs, 'N', 3, 3, a, 3, p, a, 2), -9, "(ldb)");
    expect_error(HYLA_CALL(T, way, gesv, -1, 3, a, 3, p, a, 3), -2, "(n)");
    expect_error(HYLA_CALL(T, way, gesv, 3, -1, a, 3, p, a, 3), -3, "(nrhs)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 2, p, a, 3), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 3, p, nullptr, 3), -7, "(b)");
    expect_error(HYLA_CALL(T, way, gesv, 3, 3, a, 3, p, a, 2), -8, "(ldb)");
    expect_error(HYLA_CALL(T, way, getri, -1, a, 3, p), -2, "(n)");
    expect_error(HYLA_CALL(T, way, getri, 3, a, 2, p), -4, "(lda)");
    expect_error(HYLA_CALL(T, way, gecon, 'F', 3, a, 3, 1, &r), -2, "(norm)");
    expect_error(HYLA_CALL(T, way, gecon, '1', -1, a, 3, 1, &r), -3, "(n)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 2, 1, &r), -5, "(lda)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 3, -1, &r), -6, "(anorm)");
    expect_error(HYLA_CALL(T, way, gecon, '1', 3, a, 3, 1, nullptr), -7, "(rcond)");
    expect_error(Int(lange(way, '2', identity<T>(2))), -2, "(norm)");
  });
  expect_error(HYLA_ROUTINE(T, hyla_, getrf)(0, 3, 3, a, 3, p), -1, "(layout) is 0");
}

TYPED_TEST(Arguments, NanOnTheHostInterfaceIsRefusedAsByLapacke) {
  using T = TypeParam;
  const Undo checking = with_nan_check(true);
  const Dense<T> good = random_matrix<T>(300, 300, 1);
  for (const Index place : {0, 45007, 300 * 300 - 1}) {
    Dense<T> bad = good;
    // The imaginary part, if there is one.
    reinterpret_cast<Real<T>*>(bad.data() + place + 1)[-1] = std::numeric_limits<Real<T>>::quiet_NaN();
    for (const Way way : {Way::col_major, Way::row_major}) {
      expect_error(getrf(way, bad).info, -4, "argument 4 (a) holds NaN");
      expect_error(Int(lange(way, 'M', bad)), -5, "(a) holds NaN");
      expect_error(gesv(way, bad, bad).factors.info, -4, "(a) holds NaN");
      const Solved<T> refused = gesv(way, good, bad);
      expect_error(refused.factors.info, -7, "(b) holds NaN");
      EXPECT_EQ(refused.factors.lu, good);
      EXPECT_EQ(gesv(way, bad, good).x, good);
    }
  }
}

TYPED_TEST(Arguments, PivotsOutsideTheMatrixDoNoHarm) {
  using T = TypeParam;
  for (const Int n : {4, 400}) {
    for (const Int pivot : {0, n + 1, std::numeric_limits<Int>::min(), std::numeric_limits<Int>::max()}) {
      Factors<T> f = reference::getrf(identity<T>(n));
      f.ipiv(2) = pivot;
      expect_error(getri(Way::col_major, f).info, -5, "(ipiv) holds");
      if (ways().back() != Way::device) continue;
      const Dense<T> b = random_matrix<T>(n, 2, 1);
      EXPECT_EQ(getrs(Way::device, 'N', f, b), b);
      EXPECT_EQ(getri(Way::device, f).lu, f.lu);
    }
  }
}

// 16 GiB of address space, of which only the matrix is ever touched.
TEST(HugeStride, OffsetsPast32BitsWorkOnTheHostInterface) {
  constexpr Int n = 64;
  constexpr Index stride = Index{1} << 26;
  constexpr std::size_t bytes = n * stride * sizeof(float);
  if (hyla_get_backend() == HYLA_BACKEND_LAPACK) GTEST_SKIP() << "up to the system's LAPACK";
  void* memory =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  const Undo unmap([&] { munmap(memory, bytes); });
  const Matrix<float> wide{static_cast<float*>(memory), n, n, stride};
  const Dense<float> a = random_matrix<float>(n, n, 1);
  for (const Way way : {Way::col_major, Way::row_major}) {
    const auto at = [&](Index i, Index j) -> float& {
      return way == Way::row_major ? wide(j, i) : wide(i, j);
    };
    for (Index k = 0; k < a.size(); k++) at(k % n, k / n) = a.data()[k];
    Dense<Int> ipiv(n);
    ASSERT_EQ(hyla_sgetrf(layout_of(way), n, n, wide.data, stride, ipiv.data()), 0);
    EXPECT_EQ(Dense<float>::from(n, n, at), getrf(way, a).lu);
  }
}

TEST(HugeStride, OffsetsPast32BitsWorkOnTheDeviceInterface) {
  constexpr Int n = 64;
  constexpr Int stride = 1 << 26;
  void* memory = nullptr;
  if (hyla_device_malloc(nullptr, &memory, sizeof(float) * n * stride) != 0)
    GTEST_SKIP() << hyla_last_error();
  const Undo release([&] { hyla_device_free(nullptr, memory); });
  auto* wide = static_cast<float*>(memory);
  const Dense<float> a = random_matrix<float>(n, n, 1);
  Factors<float> f{a, Dense<Int>(n)};
  const DeviceCopy<Int> ipiv(f.ipiv);
  const auto read_back = [&] {
    checked(hyla_device_get_matrix(nullptr, n, n, sizeof(float), wide, stride, f.lu.data(), n));
  };
  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), a.data(), n, wide, stride));
  EXPECT_EQ(hyla_device_slange(nullptr, 'I', n, n, wide, stride), lange(Way::device, 'I', a));
  ASSERT_EQ(hyla_device_sgetrf(nullptr, n, n, wide, stride, ipiv.data(), nullptr), 0);
  read_back();
  ipiv.get(f.ipiv);
  expect_factorization(a, f);
  ASSERT_EQ(hyla_device_sgetri(nullptr, n, wide, stride, ipiv.data(), nullptr), 0);
  read_back();
  EXPECT_LT(inverse_residual(a, f.lu), residual_threshold);

  Dense<float> tau(n);
  const DeviceCopy<float> device_tau(tau);
  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), a.data(), n, wide, stride));
  ASSERT_EQ(hyla_device_sgerqf(nullptr, n, n, wide, stride, device_tau.data(), nullptr), 0);
  read_back();
  device_tau.get(tau);
  expect_factorization<float>(rq_form, a, {f.lu, tau});

  const Dense<float> positive = positive_definite<float>(n, 1);
  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), positive.data(), n, wide, stride));
  const Int info = hyla_device_spotrf(nullptr, 'L', n, wide, stride, nullptr);
  read_back();
  expect_cholesky<float>('L', positive, {triangle_of({'L'}, f.lu), tau, info});

  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), a.data(), n, wide, stride));
  ASSERT_EQ(hyla_device_sgesvd(nullptr, 'N', 'O', n, n, wide, stride, device_tau.data(), nullptr, 1, nullptr,
                               1, nullptr, nullptr),
            0);
  read_back();
  device_tau.get(tau);
  expect_svd<float>(a, {tau, {}, f.lu}, reference::singular_values(a));
  checked(hyla_device_set_matrix(nullptr, n, n, sizeof(float), positive.data(), n, wide, stride));
  ASSERT_EQ(hyla_device_ssyevd(nullptr, 'V', 'U', n, wide, stride, device_tau.data(), nullptr), 0);
  read_back();
  device_tau.get(tau);
  expect_eigen<float>(positive, {tau, f.lu, {}}, reference::eigenvalues(positive));
}

}  // namespace
}  // namespace hyla::test
