#include "cli/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>

#include "cli/output_file.hpp"
#include "core/error.hpp"

namespace hyla::cli {
namespace {

// In pixels. The legend is to the right of the frame.
constexpr int left = 80, right = 580, top = 50, bottom = 400;
constexpr int legend_width = 220, label_height = 60, line_height = 20;

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"};

// Spans whole powers of ten.
struct Axis {
  int lowest = 0;
  int highest = 1;
  int from;
  int to;

  double pixel(double value) const {
    return from + (to - from) * (std::log10(value) - lowest) / (highest - lowest);
  }
};

Axis axis_for(const Plot& plot, double Plot::Point::*coordinate, int from, int to) {
  std::vector<double> powers;
  for (const Plot::Series& series : plot.series)
    for (const Plot::Point& point : series.points) powers.push_back(std::log10(point.*coordinate));
  if (powers.empty()) return {.from = from, .to = to};
  const auto [least, most] = std::minmax_element(powers.begin(), powers.end());
  const int lowest = int(std::floor(*least));
  return {lowest, std::max(lowest + 1, int(std::ceil(*most))), from, to};
}

// XML's text. A byte that is not part of a UTF-8 character counts as Latin-1.
std::string escaped(const std::string& words) {
  const auto& utf8 = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const std::u8string bytes(words.begin(), words.end());
  const char8_t* const end = bytes.data() + bytes.size();
  std::string result;
  for (const char8_t* next = bytes.data(); next != end;) {
    const char8_t* const first = next;
    char32_t letter = 0;
    char32_t* past_letter = &letter;
    std::mbstate_t state{};
    utf8.in(state, first, end, next, &letter, &letter + 1, past_letter);
    if (past_letter == &letter) {
      letter = *first;
      next = first + 1;
    }
    const bool is_surrogate = letter >= 0xD800 && letter <= 0xDFFF;
    if (letter < ' ' || is_surrogate || letter == 0xFFFE || letter == 0xFFFF) {
      result += ' ';  // XML has no way to write these.
    } else if (letter > '~' || letter == '&' || letter == '<' || letter == '>') {
      result += text("&#", int(letter), ';');
    } else {
      result += char(letter);
    }
  }
  return result;
}

void write_text(std::ostream& out, double x, double y, const std::string& style, const std::string& words) {
  out << "<text x='" << x << "' y='" << y << "' " << style << '>' << escaped(words) << "</text>\n";
}

void write_grid(std::ostream& out, const Axis& x, const Axis& y) {
  for (int power = x.lowest; power <= x.highest; power++) {
    const double value = std::pow(10, power);
    out << "<path d='M" << x.pixel(value) << ' ' << top << 'V' << bottom << "' stroke='#ccc'/>\n";
    write_text(out, x.pixel(value), bottom + line_height, "text-anchor='middle'", text(value));
  }
  for (int power = y.lowest; power <= y.highest; power++) {
    const double value = std::pow(10, power);
    out << "<path d='M" << left << ' ' << y.pixel(value) << 'H' << right << "' stroke='#ccc'/>\n";
    write_text(out, left - 8, y.pixel(value) + 4, "text-anchor='end'", text(value));
  }
}

void write_series(std::ostream& out, const Plot::Series& series, int number, const Axis& x, const Axis& y) {
  const char* colour = colours.at(number % colours.size());
  out << "<g fill='" << colour << "'>\n<polyline fill='none' stroke-width='2' stroke='" << colour
      << "' points='";
  for (const Plot::Point& point : series.points) out << x.pixel(point.x) << ',' << y.pixel(point.y) << ' ';
  out << "'/>\n";
  for (const Plot::Point& point : series.points)
    out << "<circle cx='" << x.pixel(point.x) << "' cy='" << y.pixel(point.y) << "' r='3'/>\n";
  write_text(out, right + line_height, top + line_height * (number + 1), "font-weight='bold'", series.name);
  out << "</g>\n";
}

void write_plot(std::ostream& out, const Plot& plot) {
  const Axis x = axis_for(plot, &Plot::Point::x, left, right);
  const Axis y = axis_for(plot, &Plot::Point::y, bottom, top);
  const int count = int(plot.series.size());

  out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << right + legend_width << "' height='"
      << std::max(bottom, top + line_height * count) + label_height
      << "' font-family='sans-serif' font-size='13'>\n"
      << "<rect width='100%' height='100%' fill='white'/>\n";
  write_text(out, left, top - line_height, "font-size='16'", plot.title);
  write_text(out, (left + right) / 2.0, bottom + 2 * line_height, "text-anchor='middle'", plot.x_label);
  write_text(out, -(top + bottom) / 2.0, line_height, "text-anchor='middle' transform='rotate(-90)'",
             plot.y_label);
  write_grid(out, x, y);
  for (int number = 0; number < count; number++) write_series(out, plot.series[number], number, x, y);
  out << "</svg>\n";
}

}  // namespace

void write_svg(Plot plot, const std::string& path) {
  for (Plot::Series& series : plot.series)
    std::erase_if(series.points,
                  [](Plot::Point p) { return !(p.x > 0 && p.y > 0 && std::isfinite(p.x + p.y)); });
  write_whole_file(path, [&](std::ostream& out) { write_plot(out, plot); });
}

}  // namespace hyla::cli
