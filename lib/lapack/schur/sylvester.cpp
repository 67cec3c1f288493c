#include "lapack/schur/sylvester.hpp"

#include <numeric>

#include "blas/product.hpp"
#include "lapack/schur/form.hpp"
#include "lapack/schur/sylvester_steps.hpp"

namespace hyla {
namespace {

// A copy of op(T) as an upper Schur form, and its blocks as the host and the device see them.
template <Scalar T>
class Coefficient {
 public:
  Coefficient(Stream& stream, Factor<T> given, Side side)
      : copy_(stream, given.rows(), given.cols()), starts_on_device_(stream, given.rows() + 1) {
    copy_form<T>(stream, given.op, given.matrix, form());
    starts_ = block_starts<T>(stream, form());
    put_all(stream, starts_, starts_on_device_.data());
    const Index count = std::ssize(starts_) - 1;
    blocks = {starts_.data(), count, std::min(count, stream.tuning().schur_tile), side == Side::left};
  }

  Matrix<T> form() const { return copy_.view(); }
  steps::Blocks blocks_on_device() const {
    return {starts_on_device_.data(), blocks.count, blocks.per_tile, blocks.backward};
  }

  steps::Blocks blocks{};

 private:
  Buffer<T> copy_;
  Buffer<Int> starts_on_device_;
  std::vector<Int> starts_;
};

template <Scalar T>
class SylvesterSolver {
 public:
  using R = Real<T>;

  SylvesterSolver(Stream& stream, const SylvesterProblem<T>& problem)
      : stream_(stream),
        problem_(problem),
        a_(stream, problem.a, Side::left),
        b_(stream, problem.b, Side::right),
        x_(stream, problem.c.rows, problem.c.cols),
        launches_((a_.blocks.tiles() + b_.blocks.tiles() - 1) *
                  (a_.blocks.per_tile + b_.blocks.per_tile - 1)),
        tallies_(stream, launches_ + 1),
        norm_(stream) {}

  SylvesterOutcome<R> run() {
    scale_by<T>(stream_, R(problem_.sign), Part::all, {b_.form()});
    const auto [eps, tiny] = schur::rounding_of<R>();
    const R largest = std::max(norm_.largest_part(a_.form()), norm_.largest_part(b_.form()));
    safe_ = {std::fmax(eps * largest, tiny), solution_limit(x_.view().rows + x_.view().cols, largest)};
    // The sums need some room above C too.
    constexpr int room = std::numeric_limits<R>::max_exponent - 8;
    const int first_shrink = std::max(0, schur::exponent_above(norm_.largest_part(problem_.c)) - room);

    // Few equations need scaling, and the careful way takes three times the launches.
    std::vector<Int> tallies;
    Index shrink = 0;
    for (const bool careful : {false, true}) {
      copy_turned(turned(problem_.c), strided(x_.view()), std::ldexp(R(1), -first_shrink));
      tallies = substitute(careful);
      shrink = std::accumulate(tallies.begin(), tallies.end() - 1, Index{0});
      if (shrink == 0) break;
    }
    copy_turned(strided(x_.view()), turned(problem_.c), 1);
    return {std::ldexp(R(1), -int(std::min<Index>(first_shrink + shrink, 4 * room))), tallies.back() != 0};
  }

 private:
  using N = Number<T>;

  // C as the equation with two upper forms has it.
  Strided<N> turned(Matrix<T> c) const {
    const Strided<N> rows = problem_.a.op == Op::none ? strided(c) : strided(c).upside_down();
    return problem_.b.op == Op::none ? rows : rows.mirrored();
  }

  void copy_turned(Strided<N> from, Strided<N> to, R factor) const {
    for_each_index(
        stream_,
        steps::CopyTurned<T>{
            {from.data, from.rows, from.cols, from.row_step, from.col_step}, to, false, to.rows, factor});
  }

  // Returns how far each launch has asked X to shrink, and last whether a pivot was perturbed. Only the
  // careful way does shrink it.
  std::vector<Int> substitute(bool careful) const {
    const Matrix<const T> a = a_.form();
    const Matrix<const T> b = b_.form();
    const Matrix<T> x = x_.view();
    const steps::Blocks& rows = a_.blocks;
    const steps::Blocks& cols = b_.blocks;
    put_all(stream_, std::vector<Int>(launches_ + 1), tallies_.data());
    steps::SolveSylvesterBlocks<T> step{
        strided(a), strided(b), strided(x), a_.blocks_on_device(), b_.blocks_on_device(),      0, 0,
        0,          safe_,      true,       tallies_.data(),       tallies_.data() + launches_};
    for (Index diagonal = 0; diagonal + 1 < rows.tiles() + cols.tiles(); diagonal++) {
      const Range tiles{std::max<Index>(0, diagonal + 1 - cols.tiles()),
                        std::min(diagonal + 1, rows.tiles())};
      step.first_tile_row = tiles.begin;
      step.tile_diagonal = diagonal;
      for (step.block_diagonal = 0; step.block_diagonal + 1 < rows.per_tile + cols.per_tile;
           step.block_diagonal++, step.shrink++) {
        if (careful) {
          step.writes = false;
          for_each_index(stream_, tiles.size() * rows.per_tile, step);
          for_each_index(stream_, steps::ShrinkSolution<T>{strided(x), step.shrink});
          step.writes = true;
        }
        for_each_index(stream_, tiles.size() * rows.per_tile, step);
      }
      for (Index tile = tiles.begin; tile < tiles.end; tile++) {
        const Range i = rows.tile(tile);
        const Range j = cols.tile(diagonal - tile);
        const Range above{0, i.begin};
        const Range after{j.end, x.cols};
        subtract_product(stream_, {a.block(above, i)}, {x.block(i, j)}, x.block(above, j));
        subtract_product(stream_, {x.block(i, j)}, {b.block(j, after)}, x.block(i, after));
      }
    }
    return fetch_all(stream_, tallies_.view());
  }

  Stream& stream_;
  SylvesterProblem<T> problem_;
  Coefficient<T> a_;
  Coefficient<T> b_;
  Buffer<T> x_;
  Index launches_;
  Buffer<Int> tallies_;
  NormReader<T> norm_;
  schur::Safeguards<R> safe_{};
};

}  // namespace

template <Scalar T>
SylvesterOutcome<Real<T>> solve_sylvester(Executor& executor, const SylvesterProblem<T>& problem) {
  if (problem.c.empty()) return {};
  return SylvesterSolver<T>(executor.main(), problem).run();
}

#define INSTANTIATE(letter, T) \
  template SylvesterOutcome<Real<T>> solve_sylvester(Executor&, const SylvesterProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
