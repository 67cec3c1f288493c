// Reference LAPACK as the oracle. It is loaded privately, beside the system's own.
#pragma once

#include <dlfcn.h>

#include "testing/support/calls.hpp"
#include "testing/support/scopes.hpp"

namespace hyla::test::reference {

template <Scalar T, class Result = void, class... Arguments>
Result call(const char* routine, Arguments... arguments) {
  static void* const library = [] {
    const std::string chosen = environment("HYLA_TEST_REFERENCE_LAPACK");
    const std::string path = chosen.empty() ? HYLA_REFERENCE_LAPACK : chosen;
    // Deep binding keeps its calls of its own routines away from the system's. The sanitizers refuse it in
    // dlopen, for fear of two allocators, but no allocation crosses LAPACK's interface.
    void* opened = dlmopen(LM_ID_BASE, path.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    if (opened == nullptr) throw std::runtime_error("cannot load reference LAPACK from " + path);
    return opened;
  }();
  void* symbol = dlsym(library, text(precision_letter<T>, routine, '_').c_str());
  return reinterpret_cast<Result (*)(Arguments...)>(symbol)(arguments...);
}

// A character argument's hidden length.
constexpr std::size_t one_letter = 1;

template <Scalar T>
Factors<T> getrf(const Dense<T>& a) {
  Factors<T> f{a, Dense<Int>(std::min(a.rows(), a.cols()))};
  const Int m = a.rows();
  const Int n = a.cols();
  const Int lda = a.stride();
  call<T>("getrf", &m, &n, f.lu.data(), &lda, f.ipiv.data(), &f.info);
  return f;
}

template <Scalar T>
Dense<T> getrs(char trans, const Factors<T>& f, Dense<T> b) {
  const Int n = b.rows();
  const Int nrhs = b.cols();
  Int info = 0;
  call<T>("getrs", &trans, &n, &nrhs, f.lu.data(), &n, f.ipiv.data(), b.data(), &n, &info, one_letter);
  return b;
}

template <Scalar T>
Dense<T> getri(Factors<T> f) {
  const Int n = f.lu.rows();
  const Int lwork = 64 * n;
  Dense<T> work(lwork);
  call<T>("getri", &n, f.lu.data(), &n, f.ipiv.data(), work.data(), &lwork, &f.info);
  return f.lu;
}

template <Scalar T>
Real<T> gecon(char norm, const Dense<T>& lu, Real<T> anorm) {
  const Int n = lu.rows();
  Dense<T> work(n, 4);
  Dense<T> more_work(n, 2);
  Real<T> rcond = 0;
  Int info = 0;
  call<T>("gecon", &norm, &n, lu.data(), &n, &anorm, &rcond, work.data(), more_work.data(), &info,
          one_letter);
  return rcond;
}

template <Scalar T>
Real<T> lange(char norm, const Dense<T>& a) {
  const Int m = a.rows();
  const Int n = a.cols();
  const Int lda = a.stride();
  Dense<T> work(m);
  return call<T, Real<T>>("lange", &norm, &m, &n, a.data(), &lda, work.data(), one_letter);
}

}  // namespace hyla::test::reference
