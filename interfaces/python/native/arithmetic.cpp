// The private functions that compute on a session's arrays.
#include "blas/elementwise.hpp"
#include "lapack/batch/problem.hpp"
#include "python/native/array.hpp"
#include "python/native/in_session.hpp"
#include "python/native/private.hpp"
#include "python/native/steps.hpp"

namespace hyla::python {
namespace {

template <int Arrays>
struct Axis {
  Index extent;
  typename steps::Walk<Arrays>::Offsets strides;
};

// Calls run(walk) until all entries are covered, in the order in which the first array is stored.
template <int Arrays, class Run>
void for_each_walk(std::vector<Axis<Arrays>> axes, Run run,
                   typename steps::Walk<Arrays>::Offsets start = {}) {
  if (std::ranges::any_of(axes, [](const auto& axis) { return axis.extent == 0; })) return;
  std::erase_if(axes, [](const auto& axis) { return axis.extent == 1; });
  std::ranges::stable_sort(axes, {}, [](const auto& axis) { return std::abs(axis.strides[0]); });
  for (auto outer = std::ssize(axes) - 1; outer > 0; outer--) {
    Axis<Arrays>& inner = axes[outer - 1];
    const auto continues = [&](Index stride, Index next) { return stride * inner.extent == next; };
    if (!std::ranges::equal(inner.strides, axes[outer].strides, continues)) continue;
    inner.extent *= axes[outer].extent;
    axes.erase(axes.begin() + outer);
  }
  steps::Walk<Arrays> walk;
  if (std::ssize(axes) > walk.most_axes) {
    const Axis<Arrays> outermost = axes.back();
    axes.pop_back();
    for (Index i = 0; i < outermost.extent; i++) {
      for_each_walk(axes, run, start);
      std::ranges::transform(start, outermost.strides, start.begin(), std::plus());
    }
    return;
  }
  walk.start = start;
  for (const Axis<Arrays>& axis : axes) {
    walk.entries *= walk.extents[walk.axes] = axis.extent;
    walk.strides[walk.axes++] = axis.strides;
  }
  run(walk);
}

// What a step along the axis adds to an entry's column less its row.
Index diagonal_stride(Index axis) { return axis == 1 ? 1 : (axis == 2 ? -1 : 0); }

steps::AnyNumbers numbers_of(const Array& a) { return {a.data, a.kind, a.entry_bytes}; }

Array or_absent(const Index* words) {
  static constexpr std::array<Index, 4> absent{};
  return Array(words != nullptr ? words : absent.data());
}

// The general step would read a transposed matrix several times as slowly.
bool copy_as_matrix(Stream& stream, const Array& from, const Array& to) {
  if (!from.is_matrix() || !to.is_matrix() || from.kind != to.kind || from.entry_bytes != to.entry_bytes ||
      !std::ranges::equal(from.shape, to.shape) ||
      reinterpret_cast<std::uintptr_t>(from.data) % from.entry_bytes != 0)
    return false;
  to.with_scalar([&]<class T>(T /*type*/) { copy(stream, Part::all, from.view<T>(), to.view<T>()); });
  return true;
}

}  // namespace
}  // namespace hyla::python

using namespace hyla;
using namespace hyla::python;

hyla_int hyla_private_combine(hyla_context session, const int64_t* out, char f, const int64_t* x,
                              const int64_t* y, const int64_t* z, double alpha, double beta, int64_t lowest,
                              int64_t highest) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    const Array to(out);
    const Array first = or_absent(x);
    const Array second = or_absent(y);
    const Array added = or_absent(z);
    const bool is_banded = lowest > 1 - to.extent(2) || highest < to.extent(1) - 1;
    const bool is_copy = f == 'N' && y == nullptr && z == nullptr && alpha == 1 && !is_banded;
    if (is_copy && copy_as_matrix(stream, first, to)) return;
    const bool is_product = f == 'P';
    std::vector<Axis<4>> axes;
    for (Index axis = 1; axis <= std::ssize(to.shape); axis++) {
      axes.push_back({to.extent(axis),
                      {to.stride(axis), is_product && axis == 1 ? 0 : first.stride(axis),
                       is_product && axis == 2 ? 0 : second.stride(axis), added.stride(axis),
                       is_banded ? diagonal_stride(axis) : 0}});
    }
    for_each_walk<4>(axes, [&](steps::Walk<4> walk) {
      if (is_product) walk.piece = 32;
      const auto run = [&]<bool IsComplex>(std::bool_constant<IsComplex> /*is_complex*/) {
        for_each_index(stream,
                       steps::Combine<IsComplex>{walk, numbers_of(to), numbers_of(first), numbers_of(second),
                                                 numbers_of(added), f, alpha, beta, lowest, highest,
                                                 first.extent(1), first.stride(1), second.stride(2)});
      };
      first.kind == 'c' || second.kind == 'c' || added.kind == 'c' ? run(std::true_type{})
                                                                   : run(std::false_type{});
    });
  });
}

hyla_int hyla_private_survey(hyla_context session, const int64_t* stack, int mirrored, hyla_int* facts) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    constexpr int count = steps::SurveyStack<false>::fact_count;
    const Array a(stack);
    const Buffer<Int> found(stream, count);
    // Zero has the same bits in both types.
    clear(stream, packed(reinterpret_cast<float*>(found.data()), count));
    std::vector<Axis<2>> axes;
    for (Index axis = 1; axis <= std::ssize(a.shape); axis++)
      axes.push_back(
          {a.extent(axis), {a.stride(axis), a.stride(axis <= 2 ? 3 - axis : axis), diagonal_stride(axis)}});
    for_each_walk<2>(axes, [&](steps::Walk<2> walk) {
      walk.piece = 2048;
      if (a.kind == 'c')
        return for_each_index(stream,
                              steps::SurveyStack<true>{walk, numbers_of(a), mirrored != 0, found.data()});
      for_each_index(stream, steps::SurveyStack<false>{walk, numbers_of(a), mirrored != 0, found.data()});
    });
    stream.copy_now<Int>(found.view(), packed(facts, count));
  });
}

hyla_int hyla_private_determinants(hyla_context session, const int64_t* diagonals, const hyla_int* ipiv,
                                   const int64_t* results) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    const Array from(diagonals);
    const Array to(results);
    for_each_index(stream, from.extent(2),
                   steps::Determinant{numbers_of(from), from.extent(1), from.stride(2), from.stride(1), ipiv,
                                      numbers_of(to)});
  });
}

hyla_int hyla_private_form_q(hyla_context session, const int64_t* stack, const int64_t* taus) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    const Array q(stack);
    const Array tau(taus);
    q.with_scalar([&]<class T>(T /*type*/) {
      const Matrix<T> first{reinterpret_cast<T*>(q.data), q.extent(2), q.extent(1),
                            q.strides[2] / q.entry_bytes};
      stream.enqueue(BatchProblem<T>{
          .routine = BatchRoutine::orgqr,
          .count = q.extent(3),
          .a = {{first}, q.stride(3) / q.entry_bytes},
          .tau = {{packed(reinterpret_cast<T*>(tau.data), tau.extent(1))}, tau.stride(2) / q.entry_bytes}});
    });
  });
}

hyla_int hyla_private_unpack_ldl(hyla_context session, int upper, int hermitian, const int64_t* factors,
                                 const hyla_int* ipiv, const int64_t* lu, const int64_t* d, hyla_int* order) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    Array(factors).with_scalar([&]<class T>(T /*type*/) {
      const auto entries = [](const Index* words) { return steps::Entries<Real<T>>(Array(words).view<T>()); };
      for_each_index(stream, steps::UnpackLdl<Real<T>>{entries(factors), entries(lu), entries(d), ipiv, order,
                                                       upper != 0, hermitian != 0});
    });
  });
}

hyla_int hyla_private_finish_root(hyla_context session, const int64_t* triangle) {
  return in_session(__func__, session, [&](Executor& executor) {
    Stream& stream = executor.main();
    Array(triangle).with_scalar([&]<class T>(T /*type*/) {
      const steps::Entries<Real<T>> t(Array(triangle).view<T>());
      for (Index distance = 1; distance < t.rows; distance++)
        for_each_index(stream, steps::RootDiagonal<Real<T>>{t, distance});
    });
  });
}
