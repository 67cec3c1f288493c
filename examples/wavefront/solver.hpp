// The benchmark, over a backend that has the memory and runs the loops: cpu.cpp or gpu.cu.
#pragma once

#include <hyla/hyla.h>

#include <chrono>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "checks.hpp"
#include "halos.hpp"
#include "run.hpp"
#include "scheme.hpp"

namespace wavefront {

template <class Backend>
class Solver {
  using Field = typename Backend::Field;
  using Array = typename Backend::Array;

 public:
  Solver(const Options& options, const Ranks& ranks)
      : backend_(options, ranks),
        options_(options),
        points_(options.problem.points),
        h_(1.0 / (points_ - 1)),
        dt_(options.problem.dt),
        interior_{{1, 1, 1}, {points_ - 2, points_ - 2, points_ - 2}},
        own_(ranks.share_of(interior_)),
        depth_(std::min(own_.size[2], options.depth > 0 ? options.depth : default_depth(ranks))),
        layout_(own_.widened(halo_layers), backend_.by_hyperplanes()),
        halos_(backend_, ranks, layout_, own_) {
    // The forcing is the residual that the exact solution has without it.
    start(Box{});
    backend_.for_each(own_, Residual<Field>{layout_, u_, forcing_, forcing_, points_, 1});
  }

  Outcome run() {
    // An untimed iteration touches the memory, connects the ranks and records the GPU's graphs.
    iterate(1);
    Outcome outcome = iterate(options_.iterations);
    outcome.figures = figures();
    return outcome;
  }

 private:
  int default_depth(const Ranks& ranks) const {
    return ranks.count() == 1 ? own_.size[2] : Backend::pipeline_depth;
  }

  Array allocate() { return backend_.allocate(Field::doubles(layout_.slots)); }

  void start(const Box& guessed) {
    backend_.for_each(own_.widened(halo_layers), Start<Field>{layout_, u_, guessed, h_});
  }

  void set_right_side() {
    backend_.for_each(own_, Residual<Field>{layout_, u_, forcing_, change_, points_, dt_});
  }

  // Each block waits for the same block of two neighbours, so the ranks form a pipeline.
  template <Side from>
  void sweep() {
    const Substitution<Field, from> work{layout_,        u_, change_, options_.omega, dt_ / (2 * h_),
                                         dt_ / (h_ * h_)};
    const int layers = own_.size[2];
    for (int done = 0; done < layers; done += depth_) {
      const int depth = std::min(depth_, layers - done);
      const Box block = own_.slice(2, own_.first[2] + (from == lower ? done : layers - done - depth), depth);
      halos_.receive(change_, block, from);
      backend_.template sweep<from>(block, work);
      halos_.send(change_, block, opposite(from));
    }
  }

  Outcome iterate(int iterations) {
    start(interior_);
    set_right_side();
    backend_.wait();
    Ranks::barrier();

    Outcome outcome{Backend::name, backend_.by_hyperplanes(), depth_, 0, 0, {}};
    auto last = std::chrono::steady_clock::now();
    const auto lap = [&] {
      backend_.wait();
      const auto previous = std::exchange(last, std::chrono::steady_clock::now());
      return std::chrono::duration<double>(last - previous).count();
    };
    for (int iteration = 0; iteration < iterations; iteration++) {
      sweep<lower>();
      sweep<upper>();
      outcome.sweep_seconds += lap();
      backend_.for_each(own_,
                        Update<Field>{layout_, u_, change_, 1 / (options_.omega * (2 - options_.omega))});
      halos_.exchange(u_);
      set_right_side();
      outcome.right_side_seconds += lap();
    }
    Ranks::barrier();
    outcome.right_side_seconds += lap();
    return outcome;
  }

  // The field is zero outside this rank's own cells. Each unknown is a matrix with a column for each group.
  std::array<double, unknowns> root_mean_squares(Field field) {
    constexpr int lanes = Backend::lanes;
    std::array<double, unknowns> result{};
    for (int m = 0; m < unknowns; m++) {
      const double norm =
          backend_.norm(lanes, Field::groups(layout_.slots), field.data + m * lanes, unknowns * lanes);
      if (norm < 0) throw std::runtime_error(hyla_last_error());
      result[m] = std::sqrt(Ranks::sum(norm * norm) / interior_.count());
    }
    return result;
  }

  double surface_integral() {
    const Box surface{{1, 1, 2}, {points_ - 2, points_ - 3, points_ - 3}};
    const Box lines = own_.face(2, lower, 1);
    const auto parts = backend_.allocate_on_host(lines.count());
    backend_.for_each(lines, SurfacePressure<Field>{layout_, u_, surface, h_, parts.get()});
    backend_.wait();
    return Ranks::sum(std::accumulate(parts.get(), parts.get() + lines.count(), 0.0));
  }

  Figures figures() {
    const Array array = allocate();
    const Field scratch{array.get()};
    Figures result{};
    backend_.for_each(own_, Residual<Field>{layout_, u_, forcing_, scratch, points_, 1});
    result.residual = root_mean_squares(scratch);
    backend_.for_each(own_, Error<Field>{layout_, u_, scratch, h_});
    result.error = root_mean_squares(scratch);
    result.surface_integral = surface_integral();
    return result;
  }

  Backend backend_;
  Options options_;
  int points_;
  double h_;
  double dt_;
  Box interior_;
  Box own_;
  int depth_;
  Layout layout_;
  Halos<Backend> halos_;
  std::array<Array, 3> arrays_{allocate(), allocate(), allocate()};
  Field u_{arrays_[0].get()};
  Field forcing_{arrays_[1].get()};
  // dt R(u), which the sweeps turn into the change. It stays zero on the boundary.
  Field change_{arrays_[2].get()};
};

}  // namespace wavefront
