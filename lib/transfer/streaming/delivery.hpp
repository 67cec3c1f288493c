#pragma once

#include <functional>
#include <vector>

#include "transfer/transfer.hpp"

namespace hyla {

// A block of a result, and which of its entries are wanted.
struct Tile {
  Range rows;
  Range cols;
  Mask mask = {};
};

// Brings a result to the host tile by tile, and remembers what has been stored, so that the rest can be
// computed after a failure. It cuts the rows into bands so short that a copy never splits a band's column.
// Each such column is therefore stored wholly or not at all.
template <Scalar T>
class Delivery {
 public:
  // Puts a block in its place, on any of the copy threads. It must not throw.
  using Store = std::function<void(Matrix<const T> arrived, Range rows, Range cols)>;

  // Tiles start at multiples of `tile_rows`.
  Delivery(const Tuning& tuning, Matrix<T> host, Index tile_rows) : host_(host) {
    for_each_piece({0, host.rows}, tile_rows, [&](Range tile) {
      for_each_piece(tile, tallest_band(tuning), [&](Range rows) {
        bands_.push_back({rows, std::vector<char>(host.cols)});
      });
    });
  }

  static Index tallest_band(const Tuning& tuning) {
    return Transfer::tile_bytes_for(tuning, 0, 1) / Index(sizeof(T));
  }

  // `device` holds the tile at its top left.
  std::vector<CopyTeam::Ticket> send(Transfer& transfer, Matrix<const T> device, Tile tile,
                                     const Store& store) {
    std::vector<CopyTeam::Ticket> tickets;
    const Range across{0, tile.cols.size()};
    auto band = std::ranges::lower_bound(bands_, tile.rows.begin, {},
                                         [](const Band& each) { return each.rows.begin; });
    for (; band != bands_.end() && band->rows.begin < tile.rows.end; band++) {
      const auto store_and_mark = [this, band, &store](Matrix<const T> arrived, Matrix<T> block) {
        const Index row = (block.data - host_.data) % host_.stride;
        const Index col = (block.data - host_.data) / host_.stride;
        store(arrived, {row, row + block.rows}, {col, col + block.cols});
        std::fill_n(band->stored.begin() + col, block.cols, 1);
      };
      const Range down{band->rows.begin - tile.rows.begin, band->rows.end - tile.rows.begin};
      tickets.push_back(transfer.download<T>(device.block(down, across), {host_.block(band->rows, tile.cols)},
                                             tile.mask.of_block(down, across), store_and_mark));
    }
    return tickets;
  }

  // This and the next may be called only when no copy is under way.
  bool has_begun() const {
    return std::ranges::any_of(bands_,
                               [](const Band& band) { return std::ranges::count(band.stored, 1) > 0; });
  }

  // Calls visit(rows, cols) for the blocks that have not been stored, from the top left or the bottom right.
  template <class Visit>
  void for_each_missing(Direction direction, Visit visit) const {
    const bool forward = direction == Direction::forward;
    const Index cols = host_.cols;
    for (std::size_t i = 0; i < bands_.size(); i++) {
      const Band& band = bands_[forward ? i : bands_.size() - 1 - i];
      for (Index begin = 0, end = 0; begin < cols; begin = ++end) {
        while (end < cols && band.stored[forward ? end : cols - 1 - end] == 0) end++;
        if (end > begin) visit(band.rows, forward ? Range{begin, end} : Range{cols - end, cols - begin});
      }
    }
  }

 private:
  struct Band {
    Range rows;
    // A byte for each column, since threads mark neighbours at the same time.
    std::vector<char> stored;
  };

  Matrix<T> host_;
  std::vector<Band> bands_;
};

}  // namespace hyla
