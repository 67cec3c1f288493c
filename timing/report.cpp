#include "timing/report.hpp"

#include <array>
#include <iomanip>
#include <ostream>

#include "cli/matrices/residuals.hpp"
#include "core/error.hpp"

namespace hyla::timing {
namespace {

using Cells = std::array<std::string, 13>;

void print_cells(std::ostream& out, bool csv, const Cells& cells) {
  constexpr std::array widths{12, 11, 14, 7, 11, 9, 7, 12, 10, 9, 6, 11, 0};
  for (std::size_t i = 0; i < cells.size(); i++) {
    const bool last = i + 1 == cells.size();
    if (!csv) {
      out << std::setw(widths.at(i)) << (cells[i].empty() && !last ? "-" : cells[i]);
    } else if (cells[i].find_first_of(",\n\r") != std::string::npos) {
      out << std::quoted(cells[i], '"', '"');
    } else {
      out << cells[i];
    }
    out << (last ? '\n' : (csv ? ',' : ' '));
  }
  out.flush();
}

std::string figure(double value, int decimals) {
  return value > 0 ? text(std::fixed, std::setprecision(decimals), value) : "";
}

}  // namespace

void print_heading(std::ostream& out, bool csv) {
  print_cells(out, csv,
              {"routine", "size", "contender", "ran_on", "ms", "gflops", "gemm_%", "vs_cusolver", "vs_lapack",
               "residual", "check", "note", "tuning"});
}

void print_row(std::ostream& out, bool csv, const Row& row) {
  print_cells(out, csv,
              {row.routine, row.size, row.contender, row.ran_on,
               figure(row.seconds * 1e3, row.seconds < 1e-3 ? 5 : 3), figure(row.flops_per_second / 1e9, 1),
               figure(row.share_of_gemm * 100, 1), figure(row.against_cusolver, 2),
               figure(row.against_lapack, 2), text(std::setprecision(2), row.residual),
               row.residual < residual_threshold ? "ok" : "FAILED", row.note, row.tuning});
}

}  // namespace hyla::timing
