// The solver on one core for each rank.
#include <hyla/hyla.h>

#include <memory>

#include "solver.hpp"

// A second copy of each loop for processors with FMA. Clang cannot do this for templates.
#if defined(__x86_64__) && !defined(__clang__)
#define HOT_LOOP [[gnu::flatten, gnu::target_clones("fma", "default")]]
#else
#define HOT_LOOP [[gnu::flatten]]
#endif

namespace wavefront {
namespace {

template <Side from, class Work>
HOT_LOOP void by_rows(Box box, Work work) {
  const auto place = [&](int axis, int step) {
    return box.first[axis] + (from == lower ? step : box.size[axis] - 1 - step);
  };
  int number = 0;
  for (int k = 0; k < box.size[2]; k++)
    for (int j = 0; j < box.size[1]; j++)
      for (int i = 0; i < box.size[0]; i++) work({place(0, i), place(1, j), place(2, k)}, number++);
}

// With --hyperplanes it takes the cells in the GPU's order and layout, which tests those without a GPU.
class Cpu {
 public:
  static constexpr const char* name = "cpu";
  static constexpr int lanes = 1;
  static constexpr int pipeline_depth = 1;
  using Field = wavefront::Field<lanes>;
  using Array = std::unique_ptr<double[]>;
  using HostArray = Array;

  Cpu(const Options& options, const Ranks& /*ranks*/) : by_hyperplanes_(options.hyperplanes) {
    if (hyla_set_backend(HYLA_BACKEND_LAPACK) != 0) throw std::runtime_error(hyla_last_error());
  }

  bool by_hyperplanes() const { return by_hyperplanes_; }
  static Array allocate(int doubles) { return std::make_unique<double[]>(doubles); }
  static HostArray allocate_on_host(int doubles) { return allocate(doubles); }
  static void wait() {}

  template <class Work>
  void for_each(const Box& box, const Work& work) const {
    if (!by_hyperplanes_) return by_rows<lower>(box, work);
    for (int number = 0; number < box.count(); number++) work(box.skewed_cell(number), number);
  }

  template <Side from, class Work>
  void sweep(const Box& block, const Work& work) const {
    if (!by_hyperplanes_) return by_rows<from>(block, [work](const Cell& cell, int) { work(cell); });
    for (int step = 0; step < block.hyperplanes(); step++) {
      const Hyperplane plane(block, from, step);
      for (int candidate = 0; candidate < plane.candidates(); candidate++) plane.visit(candidate, work);
    }
  }

  static double norm(int rows, int columns, const double* a, int lda) {
    return hyla_dlange(HYLA_COL_MAJOR, 'F', rows, columns, a, lda);
  }

 private:
  bool by_hyperplanes_;
};

}  // namespace

Outcome run(const Options& options, const Ranks& ranks) { return Solver<Cpu>(options, ranks).run(); }

}  // namespace wavefront
