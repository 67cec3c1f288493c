#include "c/nonsymmetric_arguments.hpp"
#include "c/routines/eigenvalues.hpp"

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

template <Scalar T>
void compute(Gees<T>& in, Computation& on) {
  const Choice<T> choice = [select = in.select](std::complex<Real<T>> value) {
    if constexpr (ComplexScalar<T>) {
      return select(&value) != 0;
    } else {
      const std::array parts{value.real(), value.imag()};
      return select(parts.data(), &parts[1]) != 0;
    }
  };
  const auto [info, chosen] = find_schur_form<T>(on.executor, in.a.on_device, eigenvalues_in(in),
                                                 in.vs.on_device, in.sort ? choice : nullptr);
  on.set_info(info);
  on.deliver(Int(chosen), in.sdim);
  on.wait();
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
