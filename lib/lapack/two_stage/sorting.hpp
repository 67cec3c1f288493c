// Sorts a graded matrix's rows and columns by size, largest first. Householder reflectors then leave each of
// them with errors that are small beside its own entries (Cox and Higham, 1998).
//
// A line is a row or a column. Only the first min(m, n) places need their lines, since no other holds a
// pivot. Lines stay within their diagonal block, which the reduction keeps apart from the others. A block
// that needs no reduction stays as it is.
#pragma once

#include "lapack/two_stage/survey.hpp"

namespace hyla::steps {

// The new order of the rows, or of the columns.
struct Permutation {
  Lines lines;
  // Where each line goes, or any place past the sorted ones; and which line each of those gets.
  Int* place;
  Int* source;
  // Any permutation is two rounds of swaps that share no line, so it can run in place and in parallel.
  std::array<Int*, 2> partner;
};

// An index of the next two is a row, or after those a column. A Hermitian matrix has only its rows.
struct Sorting {
  Survey survey;
  Permutation rows;
  Permutation cols;

  constexpr Index indices() const {
    return rows.lines.count + (survey.spectrum == Spectrum::eigen ? 0 : cols.lines.count);
  }
  constexpr const Permutation& side_of(Index index) const { return index < rows.lines.count ? rows : cols; }
  constexpr Index line_of(Index index) const {
    return index < rows.lines.count ? index : index - rows.lines.count;
  }
};

struct RankLines : Sorting {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    if (!survey.summary->graded()) return;
    const Permutation& side = side_of(index);
    const Index line = line_of(index);
    const Range block = block_of(lanes, line, side.lines.count);
    const Int* size = survey.spectrum == Spectrum::eigen ? survey.hermitian_size : side.lines.size;
    const Index place = is_reduced(lanes, block) ? line : place_in(lanes, block, size, line);
    if (!lanes.leads()) return;
    side.place[line] = Int(place);
    if (place < survey.order()) side.source[place] = Int(line);
    side.partner[0][line] = side.partner[1][line] = Int(line);
  }

 private:
  // The lines past the diagonal's end belong to the last block.
  template <class Lanes>
  HYLA_STEP Range block_of(Lanes lanes, Index line, Index count) const {
    Range block{0, count};
    lanes.visit({0, survey.order()}, [&](Index j) {
      if (survey.starts_block[j] == 0) return;
      if (j <= line) block.begin = j;
      if (j > line) block.end = std::min(block.end, j);
    });
    return {greatest(lanes, block.begin), least(lanes, block.end)};
  }

  // Whether it is tridiagonal, or for singular values bidiagonal.
  template <class Lanes>
  HYLA_STEP bool is_reduced(Lanes lanes, Range block) const {
    Index upper = 0;
    Index lower = 0;
    lanes.visit({block.begin, std::min(block.end, survey.order())}, [&](Index j) {
      upper = std::max(upper, survey.rows.reach[j] - j);
      lower = std::max(lower, survey.cols.reach[j] - j);
    });
    return greatest(lanes, upper) + (survey.spectrum == Spectrum::eigen ? 0 : greatest(lanes, lower)) <= 1;
  }

  // Stops counting once past the sorted places. Of a million lines most then stop at once, whatever their
  // order, since the stretches are taken by a prime's steps.
  template <class Lanes>
  HYLA_STEP Index place_in(Lanes lanes, Range block, const Int* size, Index line) const {
    constexpr Index stretch = 1024;
    constexpr Index prime = 2654435761;
    const Index stretches = divide_up(block.end - block.begin, stretch);
    Index place = block.begin;
    for (Index step = 0; step < stretches && place < survey.order(); step++) {
      const Index begin = block.begin + step * prime % stretches * stretch;
      Index ahead = 0;
      lanes.visit({begin, std::min(begin + stretch, block.end)}, [&](Index j) {
        ahead += (size[j] == size[line] ? j < line : size[j] > size[line]) ? 1 : 0;
      });
      place += sum(lanes, ahead);
    }
    return place;
  }
};

// Following `source` from a sorted place leads round a cycle, or along a chain that ends past the sorted
// places. Either is turned by one step: reverse all of it, and then all but its last line.
struct PairLines : Sorting {
  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Permutation& side = side_of(index);
    const Index first = line_of(index);
    if (!survey.summary->graded() || first >= survey.order() || !lanes.leads()) return;
    // A chain is left to its start, and a cycle to its lowest place.
    const bool starts_chain = side.place[first] >= survey.order();
    Index last = first;
    Index length = 1;
    for (; last < survey.order() && side.source[last] != first; length++) {
      last = side.source[last];
      if (!starts_chain && (last < first || last >= survey.order())) return;
    }
    if (length == 1) return;
    reverse(side, side.partner[0], first, last, length);
    reverse(side, side.partner[1], first, side.place[last], length - 1);
  }

 private:
  HYLA_STEP static void reverse(const Permutation& side, Int* partner, Index from, Index to, Index length) {
    for (; length > 1; length -= 2) {
      partner[from] = Int(to);
      partner[to] = Int(from);
      from = side.source[from];
      to = side.place[to];
    }
  }
};

// One round of swaps. An index is a piece of a column.
template <class R>
struct SwapPairs {
  const Summary* summary;
  // Null for lines that stay.
  const Int* row_partner;
  const Int* col_partner;
  // A triangle is that of a Hermitian matrix.
  Part part;
  Entries<R> a;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    if (!summary->graded()) return;
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, part, index), [&](Index i) {
      const Index new_row = row_partner != nullptr ? row_partner[i] : i;
      const Index new_col = col_partner != nullptr ? col_partner[j] : j;
      const bool mirrored =
          part == Part::lower ? new_row < new_col : part == Part::upper && new_row > new_col;
      const Index p = mirrored ? new_col : new_row;
      const Index q = mirrored ? new_row : new_col;
      // The earlier entry of a pair makes the swap.
      if (q < j || (q == j && p < i) || (q == j && p == i && !mirrored)) return;
      const R sign = mirrored ? -1 : 1;
      const R real = a.real(i, j);
      const R imaginary = a.imaginary(i, j);
      a.set(i, j, a.real(p, q), sign * a.imaginary(p, q));
      a.set(p, q, real, sign * imaginary);
    });
  }
};

}  // namespace hyla::steps
