#include "streaming/streamer.hpp"

#include "algorithms/triangular.hpp"
#include "streaming/result_ring.hpp"

namespace hyla {
namespace {

constexpr Index product_slots = 8;
constexpr Index solve_slots = 4;

// A part of a product whose factors are on the device together.
template <Scalar T>
struct Block {
  Index rows;
  Index cols;
  Index depth;
  Index tile;

  Index slots() const { return std::min(product_slots, divide_up(rows, tile) * divide_up(cols, tile)); }
  Index result_entries() const {
    return slots() * Arena<T>::entries_for(std::min(rows, tile), std::min(cols, tile));
  }
  Index entries() const {
    return Arena<T>::entries_for(rows, depth) + Arena<T>::entries_for(depth, cols) + result_entries();
  }

  void shrink_into(Index room) {
    while (entries() > room) {
      // Each cut of the depth sends c home once more, which costs most.
      Index& longer = rows > cols ? rows : cols;
      Index& longest = depth > 2 * longer - 1 ? depth : longer;
      Index& cut = tile > 1 && result_entries() > room / 2 ? tile : longest;
      cut = divide_up(cut, 2);
    }
  }
};

template <Scalar T>
Block<T> whole_of(const Tuning& tuning, const HostProduct<T>& product) {
  return {product.c.rows, product.c.cols, product.a.cols(), tuning.stream_tile};
}

template <Scalar T>
Index entries_to_solve(const HostSolve<T>& solve, Index width) {
  const Index order = solve.t.order();
  const Index slots = std::min(solve_slots, divide_up(solve.vectors(), width));
  return Arena<T>::entries_for(order, order) +
         slots * Arena<T>::entries_for(order, std::min(width, solve.vectors()));
}

bool covers_any(Mask mask, Index rows, Index cols) {
  return !mask.rows_of(0, rows).empty() || !mask.rows_of(cols - 1, rows).empty();
}

bool covers_all(Mask mask, Index rows, Index cols) {
  return mask.rows_of(0, rows).size() == rows && mask.rows_of(cols - 1, rows).size() == rows;
}

// Rows of a or columns of b, and the entries of c that can be computed once they are there.
struct Strip {
  bool of_a;
  Range rows;
  Range cols;
};

// The strips take turns, so that the work that they allow grows as the square of what has arrived.
std::vector<Strip> strips_of(Index rows, Index cols, Index tile) {
  std::vector<Strip> strips;
  for (Index row = 0, col = 0; row < rows || col < cols;) {
    const bool of_a = row < rows && (row <= col || col == cols);
    Index& reached = of_a ? row : col;
    const Range added{reached, std::min(reached + tile, of_a ? rows : cols)};
    strips.push_back({of_a, of_a ? added : Range{0, row}, of_a ? Range{0, col} : added});
    reached = added.end;
  }
  return strips;
}

}  // namespace

template <Scalar T>
Index Streamer<T>::entries_for(const Tuning& tuning, const HostProduct<T>& product) {
  return whole_of(tuning, product).entries();
}

template <Scalar T>
Index Streamer<T>::entries_for(const Tuning& tuning, const HostSolve<T>& solve) {
  return entries_to_solve(solve, tuning.stream_panel);
}

template <Scalar T>
void Streamer<T>::run(const HostProduct<T>& product) {
  Block<T> block = whole_of(executor_.tuning(), product);
  block.shrink_into(arena_.size());
  for_each_piece({0, product.c.cols}, block.cols, [&](Range cols) {
    for_each_piece({0, product.c.rows}, block.rows, [&](Range rows) {
      const HostProduct<T> part = product.block(rows, cols);
      if (!covers_any(part.mask, rows.size(), cols.size())) return;
      for_each_piece({0, product.a.cols()}, block.depth, [&](Range depth) {
        multiply_resident(
            {part.alpha, part.a.block({0, rows.size()}, depth), part.b.block(depth, {0, cols.size()}),
             depth.begin == 0 ? part.beta : T{1}, part.c, part.mask},
            block.tile);
      });
    });
  });
}

// c never goes to the device: the copy threads add each tile of a b to it. That halves its traffic.
template <Scalar T>
void Streamer<T>::multiply_resident(const HostProduct<T>& product, Index tile) {
  const Matrix<T> c = product.c;
  const Range depth{0, product.a.cols()};
  arena_.clear();
  const Matrix<T> a = arena_.take(product.a.matrix.rows, product.a.matrix.cols);
  const Matrix<T> b = arena_.take(product.b.matrix.rows, product.b.matrix.cols);
  Transfer transfer(executor_, std::max(c.rows * c.cols, (c.rows + c.cols) * depth.end) * Index(sizeof(T)));
  ResultRing<T> ring(arena_, transfer, overwritten_, Block<T>{c.rows, c.cols, depth.end, tile}.slots(),
                     std::min(c.rows, tile), std::min(c.cols, tile));

  const auto upload = [&](Factor<T> host, Matrix<T> device, Range rows, Range cols) {
    if (host.op != Op::none) std::swap(rows, cols);
    return transfer.upload<T>({host.matrix.block(rows, cols)}, device.block(rows, cols), false);
  };
  const auto compute = [&](Range rows, Range cols) {
    Mask mask = product.mask.of_block(rows, cols);
    if (!covers_any(mask, rows.size(), cols.size())) return;
    if (covers_all(mask, rows.size(), cols.size())) mask = {};
    executor_.main().template queue<T>().multiply(
        Update::assign, Factor<T>{a, product.a.op}.block(rows, depth),
        Factor<T>{b, product.b.op}.block(depth, cols), ring.claim(rows.size(), cols.size()));
    ring.depart(executor_.main().record(), {c.block(rows, cols), mask, product.alpha, product.beta});
  };

  // Not all at once: the team works in order, and the results would wait behind them.
  constexpr std::size_t ahead = 2;
  const std::vector<Strip> strips = strips_of(c.rows, c.cols, tile);
  std::vector<CopyTeam::Ticket> arrivals;
  for (std::size_t i = 0; i < strips.size(); i++) {
    while (arrivals.size() < std::min(i + 1 + ahead, strips.size())) {
      const Strip& next = strips[arrivals.size()];
      arrivals.push_back(next.of_a ? upload(product.a, a, next.rows, depth)
                                   : upload(product.b, b, depth, next.cols));
    }
    ring.await(arrivals[i]);
    for_each_piece(strips[i].cols, tile, [&](Range cols) {
      for_each_piece(strips[i].rows, tile, [&](Range rows) { compute(rows, cols); });
    });
  }
  ring.drain();
}

template <Scalar T>
void Streamer<T>::run(const HostSolve<T>& solve) {
  Index width = executor_.tuning().stream_panel;
  const auto fits = [&] { return entries_to_solve(solve, width) <= arena_.size(); };
  while (!fits() && width > std::max<Index>(1, solve.t.order() / 4)) width = divide_up(width, 2);
  fits() ? solve_resident(solve, width) : solve_by_halves(solve);
}

template <Scalar T>
void Streamer<T>::solve_resident(const HostSolve<T>& solve, Index width) {
  const Index order = solve.t.order();
  const Index panels = divide_up(solve.vectors(), width);
  const auto panel = [&](Index i) {
    return solve.part({i * width, std::min((i + 1) * width, solve.vectors())});
  };
  arena_.clear();
  const Matrix<T> triangle = arena_.take(order, order);
  Transfer transfer(executor_, order * std::max(order / 2, solve.vectors()) * Index(sizeof(T)));
  ResultRing<T> ring(arena_, transfer, overwritten_, std::min(solve_slots, panels), panel(0).rows,
                     panel(0).cols);

  std::vector<std::pair<Matrix<T>, CopyTeam::Ticket>> arrivals;
  const auto upload_next = [&] {
    const Matrix<T> host = panel(Index(arrivals.size()));
    const Matrix<T> device = ring.claim(host.rows, host.cols);
    arrivals.emplace_back(device, transfer.upload<T>({host}, device, false));
  };
  const auto triangle_there =
      transfer.upload<T>({solve.t.matrix}, triangle, false, {part_of(solve.t.half, solve.t.diagonal)});
  upload_next();
  ring.await(triangle_there);
  for (Index i = 0; i < panels; i++) {
    if (i + 1 < panels) upload_next();
    ring.await(arrivals[i].second);
    solve_triangular(executor_.main().template queue<T>(), executor_.tuning(), solve.side,
                     {triangle, solve.t.half, solve.t.diagonal, solve.t.op}, arrivals[i].first);
    ring.depart(executor_.main().record(), {panel(i), {}, solve.alpha, T{}});
  }
  ring.drain();
}

template <Scalar T>
void Streamer<T>::solve_by_halves(const HostSolve<T>& solve) {
  const Halves<T> halves(solve.side, solve.t, solve.b, 1);
  run({solve.side, halves.first, solve.alpha, halves.solved});
  run({T{-1}, halves.left_factor(), halves.right_factor(), solve.alpha, halves.rest});
  run({solve.side, halves.second, T{1}, halves.rest});
}

#define INSTANTIATE(letter, T) template class Streamer<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
