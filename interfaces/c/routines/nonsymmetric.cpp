#include "c/nonsymmetric_arguments.hpp"
#include "c/routines/eigenvalues.hpp"
#include "lapack/schur/sort.hpp"

namespace hyla::routines {

template <Scalar T>
bool is_geevx(const Geev<T>& in) {
  return in.abnrm != nullptr;
}

template <Scalar T>
void compute(Geev<T>& in, Computation& on) {
  const bool both = in.balanc == Balancing::both;
  if (in.sense != Sense::none) on.call.remark("the CPU finds the condition numbers");
  const auto [info, block, norm] = decompose_nonsymmetric<T>(
      on.executor, {in.a.on_device, both || in.balanc == Balancing::permute,
                    both || in.balanc == Balancing::scale, eigenvalues_in(in), in.vl.on_device,
                    in.vr.on_device, in.scale.on_device, in.rconde.on_device, in.rcondv.on_device});
  on.set_info(info);
  if (is_geevx(in)) {
    on.deliver(Int(block.begin + 1), in.ilo);
    on.deliver(Int(block.end), in.ihi);
    on.deliver(norm, in.abnrm);
  }
  on.wait();
}
// LAPACK sets none of geevx's scalars for an empty matrix.
template <Scalar T>
std::optional<Int> instead_of_lapack(Geev<T>& in, HostCall& host) {
  if (in.n > 0 && !fails_as_not_finite(in.a, host)) return std::nullopt;
  if (is_geevx(in)) {
    *in.ilo.data() = 1;
    *in.ihi.data() = Int(in.n);
    *in.abnrm = in.n > 0 ? std::numeric_limits<Real<T>>::quiet_NaN() : 0;
    std::fill_n(in.scale.data(), in.n, 1);
  }
  return Int(in.n);
}
template <Scalar T>
Int on_system(Geev<T>& in, HostCall& /*host*/) {
  // LAPACK may write these where Hyla asks for none.
  std::vector<Real<T>> unwanted(is_geevx(in) ? in.n : 0);
  for (Operand<Real<T>>* each : {&in.rconde, &in.rcondv}) {
    if (each->empty()) each->given.stored.data = unwanted.data();
  }
  return lapacke_in_columns(in, {&Geev<T>::a, &Geev<T>::vl, &Geev<T>::vr});
}

// 1 for each row whose eigenvalue is chosen, or its conjugate, and else 0. The values are in host memory.
template <Scalar T>
std::vector<Int> ask_selector(const Gees<T>& in, const T* values,
                              [[maybe_unused]] const Real<T>* imaginary_parts) {
  const OutsideCall callers_turn;
  std::vector<Int> chosen(in.n);
  for (Index i = 0; i < in.n; i++) {
    if constexpr (ComplexScalar<T>) {
      chosen[i] = in.select(values + i) != 0 ? 1 : 0;
    } else {
      chosen[i] = in.select(values + i, imaginary_parts + i) != 0 ? 1 : 0;
      if (imaginary_parts[i] < 0) chosen[i] = chosen[i - 1] |= chosen[i];
    }
  }
  return chosen;
}

// ask() gives the chosen rows, and sort(rows) returns whether it could bring them to the top. Returns info
// and sdim.
template <Scalar T>
std::pair<Int, Int> sort_as_asked(const Gees<T>& in, auto ask, auto sort) {
  const auto is_sorted = [](const std::vector<Int>& rows) {
    return std::ranges::is_partitioned(rows, std::identity{});
  };
  std::vector<Int> chosen = ask();
  Index info = is_sorted(chosen) || sort(chosen) ? 0 : in.n + 1;
  // Swaps keep a complex form's eigenvalues exactly, and round a real one's.
  if (!ComplexScalar<T> && info == 0 && !is_sorted(chosen = ask())) info = in.n + 2;
  return {Int(info), Int(std::ranges::count(chosen, 1))};
}

template <Scalar T>
void compute(Gees<T>& in, Computation& on) {
  const Eigenvalues<T> values = eigenvalues_in(in);
  const bool sorts_at_once = in.sort && !on.is_staged;
  const SchurSorter<T> sorter(on.executor, sorts_at_once || !in.chosen.empty() ? in.n : 0);
  const auto sort = [&](std::span<const Int> rows) {
    return sorter.sort(in.a.on_device, in.vs.on_device, rows, values);
  };
  if (!in.chosen.empty()) return on.set_info(sort(in.chosen) ? 0 : 1);
  std::pair<Int, Int> outcome(find_schur_form<T>(on.executor, in.a.on_device, values, in.vs.on_device), 0);
  const auto ask = [&] {
    return ask_selector(in, fetch_all(on.stream, values.values).data(),
                        fetch_all(on.stream, values.imaginary_parts).data());
  };
  if (sorts_at_once && outcome.first == 0) outcome = sort_as_asked(in, ask, sort);
  on.set_info(outcome.first);
  on.deliver(outcome.second, in.sdim);
  on.wait();
}
// A host call sorts in a stage of its own, so that it holds nothing while the selector runs. That may never
// return: SciPy's jumps out on an exception or on Ctrl-C.
template <Scalar T>
Int after_executor(Gees<T>& in, HostCall& host, Int info) {
  if (!in.sort || info != 0) return info;
  if (Offer* const offer = host.call.offer()) offer->overwritten = true;
  const auto ask = [&] {
    if constexpr (ComplexScalar<T>) {
      return ask_selector<T>(in, in.w.data(), nullptr);
    } else {
      return ask_selector<T>(in, in.wr.data(), in.wi.data());
    }
  };
  const auto sort = [&](std::span<const Int> rows) {
    in.chosen = rows;
    in.vs.is_read = true;
    return host.run_next_stage() == 0;
  };
  std::tie(info, *in.sdim.data()) = sort_as_asked(in, ask, sort);
  return info;
}
template <Scalar T>
std::optional<Int> instead_of_lapack(Gees<T>& in, HostCall& host) {
  if (!fails_as_not_finite(in.a, host)) return std::nullopt;
  *in.sdim.data() = 0;
  return Int(in.n);
}
template <Scalar T>
Int on_system(Gees<T>& in, HostCall& /*host*/) {
  return lapacke_in_columns(in, {&Gees<T>::a, &Gees<T>::vs});
}

}  // namespace hyla::routines

#include "c/nonsymmetric_entry_points.inc"
