// Steps between double and single precision. They see a complex matrix as a real one of twice the height.
#pragma once

#include "runtime/step.hpp"

namespace hyla::steps {

// sizes[j] = the largest |re| + |im| in column j, or infinity if it holds NaN. An index is a column.
struct ColumnSizes {
  Matrix<const double> a;
  Index parts;
  double* sizes;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    const double* column = a.data + j * a.stride;
    double largest = 0;
    lanes.visit({0, a.rows / parts}, [&](Index i) {
      const double size = fabs(column[parts * i]) + (parts == 2 ? fabs(column[2 * i + 1]) : 0);
      largest = std::isnan(size) ? std::numeric_limits<double>::infinity() : fmax(largest, size);
    });
    largest = -least(lanes, -largest);
    if (lanes.leads()) sizes[j] = largest;
  }
};

// to = factor from / the column's size, if sizes are given; and 0 outside the part. An index of this and the
// next is a piece of a column.
struct Demote {
  Matrix<const double> from;
  Matrix<float> to;
  Index parts;
  Part part;
  double factor;
  const double* sizes;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    const Range rows = rows_at(to, Part::all, index);
    const Range stored = rows_in(part, j, to.rows / parts);
    const double size = sizes != nullptr && sizes[j] > 0 ? sizes[j] : 1;
    const double* __restrict source = from.data + j * from.stride;
    float* __restrict target = to.data + j * to.stride;
    if (sizes != nullptr)
      return lanes.visit(rows, [&](Index i) { target[i] = float(factor * (source[i] / size)); });
    lanes.visit(rows, [&](Index i) {
      target[i] = i >= parts * stored.begin && i < parts * stored.end ? float(factor * source[i]) : 0;
    });
  }
};

// to += factor from times the column's size.
struct AddPromoted {
  Matrix<const float> from;
  Matrix<double> to;
  double factor;
  const double* sizes;

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    const Range rows = rows_at(to, Part::all, index);
    lanes.visit(rows, [&](Index i) {
      to.data[i + j * to.stride] += factor * sizes[j] * from.data[i + j * from.stride];
    });
  }
};

}  // namespace hyla::steps
