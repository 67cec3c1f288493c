// Series of points on logarithmic axes, as SVG.
#pragma once

#include <string>
#include <vector>

namespace hyla::cli {

struct Plot {
  struct Point {
    double x;
    double y;
  };
  struct Series {
    std::string name;
    std::vector<Point> points;
  };

  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<Series> series;
};

// Points that such axes cannot show are left out. Throws if the file cannot be written.
void write_svg(Plot plot, const std::string& path);

}  // namespace hyla::cli
