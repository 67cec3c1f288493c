// Compiles every entry once, into the table that routines() returns.
#include "timing/routines/families.hpp"

namespace hyla::timing {
namespace {

template <class E, Scalar T>
Functions<T> functions_of() {
  Functions<T> functions{E::template make_input<T>, E::template call<T>, E::template residual<T>};
  if constexpr (requires(const Arguments<T>& in) { E::call_batch(in); })
    functions.call_batch = E::template call_batch<T>;
  if constexpr (DoubleScalar<T> &&
                requires(const Arguments<T>& in, T* x) { E::call_mixed(in, x, nullptr); }) {
    functions.mixed_matrix = E::template mixed_matrix<T>;
    functions.call_mixed = E::template call_mixed<T>;
  }
  return functions;
}

}  // namespace

const std::vector<Routine>& routines() {
  static const std::vector<Routine> table = [] {
    std::vector<Routine> all;
    for_each_entry([&]<class E>(E /*entry*/, std::string_view family) {
      all.push_back({E::traits,
                     family,
                     E::real_flops,
                     E::peer_takes,
                     {functions_of<E, float>(), functions_of<E, double>(),
                      functions_of<E, std::complex<float>>(), functions_of<E, std::complex<double>>()}});
    });
    return all;
  }();
  return table;
}

const Routine& routine_named(std::string_view name) {
  for (const Routine& routine : routines()) {
    if (routine.name == name) return routine;
  }
  throw std::invalid_argument(text("no routine is named ", name));
}

}  // namespace hyla::timing
