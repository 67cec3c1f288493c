#include "common/arguments.hpp"

#include <array>

namespace hyla {

std::size_t choose(Argument argument, char letter, std::string_view choices) {
  const std::size_t place = choices.find(letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter);
  if (place != std::string_view::npos) return place;
  const bool printable = letter >= ' ' && letter <= '~';
  std::string list;
  for (const char choice : choices) list += text(list.empty() ? "" : ", ", choice);
  reject(argument, "is ", printable ? text('\'', letter, '\'') : text("character ", int(letter)),
         ", but must be one of ", list);
}

bool parse_layout(int layout) {
  if (layout != HYLA_ROW_MAJOR && layout != HYLA_COL_MAJOR) {
    reject({1, "layout"}, "is ", layout, ", but must be HYLA_ROW_MAJOR (101) or HYLA_COL_MAJOR (102)");
  }
  return layout == HYLA_ROW_MAJOR;
}

Norm parse_norm(Argument argument, char letter) {
  constexpr std::array norms{Norm::max,      Norm::one,       Norm::one,
                             Norm::infinity, Norm::frobenius, Norm::frobenius};
  return norms.at(choose(argument, letter, "M1OIFE"));
}

Norm parse_operator_norm(Argument argument, char letter) {
  return choose(argument, letter, "1OI") == 2 ? Norm::infinity : Norm::one;
}

}  // namespace hyla
