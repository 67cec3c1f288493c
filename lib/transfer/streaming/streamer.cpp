#include "transfer/streaming/streamer.hpp"

#include "blas/solve.hpp"
#include "blas/triangular_product.hpp"
#include "transfer/streaming/result_ring.hpp"

namespace hyla {
namespace {

constexpr Index product_slots = 8;
constexpr Index panel_slots = 4;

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
      // Each cut of the depth downloads all of c once more, so it is the most costly one.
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

// About how much moves each way.
template <Scalar T>
Index bytes_moved(SquareAndVectors<T> operands) {
  return operands.order() * std::max(operands.order() / 2, operands.vectors()) * Index(sizeof(T));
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
Index Streamer<T>::entries_beside_square(SquareAndVectors<T> operands, Index width, Index spare) {
  const Index slots = std::min(panel_slots, divide_up(operands.vectors(), width)) + spare;
  return Arena<T>::entries_for(operands.order(), operands.order()) +
         slots * Arena<T>::entries_for(operands.order(), std::min(width, operands.vectors()));
}

template <Scalar T>
Index Streamer<T>::panel_width(SquareAndVectors<T> operands, Index spare) const {
  Index width = executor_.tuning().stream_panel;
  const auto fits = [&] { return entries_beside_square(operands, width, spare) <= arena_.size(); };
  while (!fits() && width > std::max<Index>(1, operands.order() / 4)) width = divide_up(width, 2);
  return fits() ? width : 0;
}

// Runs on_device(delivery), and has the CPU compute the blocks that a failure keeps from arriving.
template <Scalar T>
template <class Task, class OnDevice>
void Streamer<T>::complete(const Task& task, Index tile_rows, OnDevice on_device) {
  std::optional<Delivery<T>> delivery;
  try {
    if (!failure_) on_device(delivery.emplace(executor_.tuning(), task.result(), tile_rows));
  } catch (...) {
    if (!written_ && !(delivery && delivery->has_begun())) throw;
    failure_ = std::current_exception();
  }
  written_ = true;
  if (!failure_) return;
  flags_.watch([&] {
    if (!delivery) return run_on_cpu(task);
    delivery->for_each_missing(task.direction(),
                               [&](Range rows, Range cols) { run_on_cpu(task, rows, cols); });
  });
}

template <Scalar T>
CopyTeam::Ticket Streamer<T>::upload_scaled(Transfer& transfer, T alpha, Matrix<const T> host,
                                            Matrix<T> device) {
  if (alpha == T{1}) return transfer.upload<T>({host}, device, false);
  return transfer.upload_through<T>({host}, device, {}, [this, alpha](Matrix<const T> from, Matrix<T> to) {
    flags_.watch([&] { stream_out_scaled(alpha, from, to); });
  });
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
        const HostProduct<T> slice{part.alpha,
                                   part.a.block({0, rows.size()}, depth),
                                   part.b.block(depth, {0, cols.size()}),
                                   depth.begin == 0 ? part.beta : T{1},
                                   part.c,
                                   part.mask};
        complete(slice, block.tile,
                 [&](Delivery<T>& delivery) { multiply_resident(slice, block.tile, delivery); });
      });
    });
  });
}

// c never goes to the device: the copy threads add each tile of a b to it. That halves its traffic.
template <Scalar T>
void Streamer<T>::multiply_resident(const HostProduct<T>& product, Index tile, Delivery<T>& delivery) {
  const Matrix<T> c = product.c;
  const Range depth{0, product.a.cols()};
  arena_.clear();
  const Matrix<T> a = arena_.take(product.a.matrix.rows, product.a.matrix.cols);
  const Matrix<T> b = arena_.take(product.b.matrix.rows, product.b.matrix.cols);
  const Alpha<T> alpha = product.placed_alpha();
  ProductExceptions<T> exceptions(product, flags_);
  const typename Delivery<T>::Store store = [&](Matrix<const T> arrived, Range rows, Range cols) {
    bool finite = true;
    flags_.watch([&] { finite = blend(alpha.after, arrived, product.beta, c.block(rows, cols)); });
    if (!finite) exceptions.inspect(arrived, rows, cols);
  };
  Transfer transfer(executor_, std::max(c.rows * c.cols, (c.rows + c.cols) * depth.end) * Index(sizeof(T)));
  ResultRing<T> ring(arena_, transfer, delivery, store, Block<T>{c.rows, c.cols, depth.end, tile}.slots(),
                     std::min(c.rows, tile), std::min(c.cols, tile));

  const auto upload = [&](T weight, Factor<T> host, Matrix<T> device, Range rows, Range cols) {
    if (host.op != Op::none) std::swap(rows, cols);
    return upload_scaled(transfer, host.op == Op::adjoint ? conjugate_of(weight) : weight,
                         host.matrix.block(rows, cols), device.block(rows, cols));
  };
  const auto compute = [&](Range rows, Range cols) {
    Mask mask = product.mask.of_block(rows, cols);
    if (!covers_any(mask, rows.size(), cols.size())) return;
    if (covers_all(mask, rows.size(), cols.size())) mask = {};
    multiply(executor_.main(), 1, Factor<T>{a, product.a.op}.block(rows, depth),
             Factor<T>{b, product.b.op}.block(depth, cols), 0, ring.claim(rows.size(), cols.size()));
    ring.download_when(executor_.main().record(), {rows, cols, mask});
  };

  // Only so many uploads are submitted ahead: the copy team works in order, and the results would wait behind
  // more.
  constexpr std::size_t ahead = 2;
  const std::vector<Strip> strips = strips_of(c.rows, c.cols, tile);
  std::vector<CopyTeam::Ticket> arrivals;
  for (std::size_t i = 0; i < strips.size(); i++) {
    while (arrivals.size() < std::min(i + 1 + ahead, strips.size())) {
      const Strip& next = strips[arrivals.size()];
      arrivals.push_back(next.of_a ? upload(T{1}, product.a, a, next.rows, depth)
                                   : upload(alpha.before, product.b, b, depth, next.cols));
    }
    ring.await(arrivals[i]);
    for_each_piece(strips[i].cols, tile, [&](Range cols) {
      for_each_piece(strips[i].rows, tile, [&](Range rows) { compute(rows, cols); });
    });
  }
  ring.drain();
}

// The square stays on the device, while the vectors pass in panels. work(square, panel, spare, is_first)
// replaces a panel by its result, and gets a spare one if the task has asked for it. On the right, a panel
// returns in tiles of `tile_rows`.
template <Scalar T>
template <class Task, class Work>
void Streamer<T>::stream_past_square(const Task& task, Index width, Index tile_rows, T beta, bool divides,
                                     Work work) {
  const SquareAndVectors<T> operands = task.operands();
  const Index order = operands.order();
  const Index panels = divide_up(operands.vectors(), width);
  const auto panel = [&](Index i) {
    const Range vectors{i * width, std::min((i + 1) * width, operands.vectors())};
    return operands.side == Side::left ? Tile{{0, order}, vectors} : Tile{vectors, {0, order}};
  };
  complete(task, operands.side == Side::left ? order : tile_rows, [&](Delivery<T>& delivery) {
    const Index rows = panel(0).rows.size();
    const Index cols = panel(0).cols.size();
    arena_.clear();
    const Matrix<T> square = arena_.take(order, order);
    const Matrix<T> spare = spare_panels<Task> > 0 ? arena_.take(rows, cols) : Matrix<T>{};
    VectorExceptions<T> exceptions(operands, divides, flags_);
    const typename Delivery<T>::Store store = [&](Matrix<const T> arrived, Range down, Range across) {
      if (!is_finite(arrived)) exceptions.inspect(arrived, down, across);
      flags_.watch([&] { blend(operands.alpha.after, arrived, beta, task.result().block(down, across)); });
    };
    Transfer transfer(executor_, bytes_moved(operands));
    ResultRing<T> ring(arena_, transfer, delivery, store, std::min(panel_slots, panels), rows, cols);

    std::vector<std::pair<Matrix<T>, CopyTeam::Ticket>> arrivals;
    const auto upload_next = [&] {
      const Tile next = panel(Index(arrivals.size()));
      const Matrix<const T> host = operands.b.block(next.rows, next.cols);
      const Matrix<T> device = ring.claim(host.rows, host.cols);
      arrivals.emplace_back(device, upload_scaled(transfer, operands.alpha.before, host, device));
    };
    const auto square_there = transfer.upload<T>({operands.square}, square, false, {operands.part});
    upload_next();
    ring.await(square_there);
    for (Index i = 0; i < panels; i++) {
      if (i + 1 < panels) upload_next();
      ring.await(arrivals[i].second);
      work(square, arrivals[i].first, spare, i == 0);
      ring.download_when(executor_.main().record(), panel(i));
    }
    ring.drain();
  });
}

template <Scalar T>
void Streamer<T>::run(const HostSolve<T>& solve) {
  const Triangle<T> t = solve.t;
  if (const Index width = panel_width(solve.operands(), 0); width > 0) {
    return stream_past_square(
        solve, width, width, 0, t.diagonal == Diagonal::stored,
        [&](Matrix<T> square, Matrix<T> panel, Matrix<T> /*spare*/, bool /*is_first*/) {
          solve_triangular(executor_.main(), solve.side, {square, t.uplo, t.diagonal, t.op}, panel);
        });
  }
  const Halves<T> halves(solve.side, t, solve.b, 1);
  const Alpha<T> alpha = solve.placed_alpha();
  run(HostSolve<T>{solve.side, halves.first, alpha.before, halves.solved});
  run(HostProduct<T>{T{-1}, halves.left_factor(), halves.right_factor(), alpha.before, halves.rest});
  run(HostSolve<T>{solve.side, halves.second, alpha.after, halves.rest});
  if (alpha.after != T{1})
    flags_.watch([&] { stream_out_scaled<T>(alpha.after, halves.solved, halves.solved); });
}

// Each vector returns within one copy, so that a failure leaves it either finished or untouched.
template <Scalar T>
void Streamer<T>::run(const HostTriangularProduct<T>& product) {
  const Tuning& tuning = executor_.tuning();
  const auto [side, t, alpha, b] = product;
  const Index width = panel_width(product.operands(), 0);
  if (width > 0 && t.order() <= Delivery<T>::tallest_band(tuning)) {
    const Index copy_bytes =
        Transfer::tile_bytes_for(tuning, bytes_moved(product.operands()), tuning.copy_threads);
    // The tiles must not cross a panel's edge.
    Index tile_rows = std::min(width, copy_bytes / (t.order() * Index(sizeof(T))));
    while (width % tile_rows != 0) tile_rows--;
    return stream_past_square(product, width, tile_rows, 0, false,
                              [&](Matrix<T> square, Matrix<T> panel, Matrix<T> /*spare*/, bool /*is_first*/) {
                                Triangle<T> on_device = product.t;
                                on_device.matrix = square;
                                multiply_triangular(executor_.main(), product.side, on_device, panel);
                              });
  }
  const Halves<T> halves(side, t, b, 1);
  run(HostTriangularProduct<T>{side, halves.second, alpha, halves.rest});
  run(HostProduct<T>{alpha, halves.left_factor(), halves.right_factor(), 1, halves.rest});
  run(HostTriangularProduct<T>{side, halves.first, alpha, halves.solved});
}

template <Scalar T>
void Streamer<T>::run(const HostMirroredProduct<T>& product) {
  Stream& stream = executor_.main();
  const auto multiply_panel = [&](Matrix<T> square, Matrix<T> panel, Matrix<T> spare, bool is_first) {
    if (is_first) mirror(stream, product.uplo, square, product.symmetry);
    const Matrix<T> input = spare.block({0, panel.rows}, {0, panel.cols});
    const bool left = product.side == Side::left;
    copy(stream, Part::all, panel, input);
    multiply(stream, 1, {left ? square : input}, {left ? input : square}, 0, panel);
  };
  if (const Index width = panel_width(product.operands(), 1); width > 0)
    return stream_past_square(product, width, width, product.beta, false, multiply_panel);
  const Range head{0, product.a.rows / 2};
  const Range tail{head.end, product.a.rows};
  for (const auto& [own, other] : {std::pair(head, tail), std::pair(tail, head)}) {
    run(product.from_diagonal(own));
    run(product.from_beside(own, other));
  }
}

#define INSTANTIATE(letter, T) template class Streamer<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
