#include "c/arguments.hpp"

namespace hyla {

void reject_range(Argument argument, Index value, Index least, Index most) {
  if (value < least && least == 0) reject(argument, "is ", value, ", but must not be negative");
  if (value < least) reject(argument, "is ", value, ", but must be at least ", least);
  reject(argument, "is ", value, ", but must be at most ", most);
}

int check_layout(int layout, int position) {
  if (layout != HYLA_ROW_MAJOR && layout != HYLA_COL_MAJOR)
    reject({position, "layout"}, "is ", layout, ", but must be HYLA_ROW_MAJOR (101) or HYLA_COL_MAJOR (102)");
  return layout;
}

std::size_t choose(Argument argument, char letter, std::string_view choices) {
  const std::size_t place = choices.find(letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter);
  if (place != std::string_view::npos) return place;
  const bool printable = letter >= ' ' && letter <= '~';
  std::string list;
  for (const char choice : choices) list += text(list.empty() ? "" : ", ", choice);
  reject(argument, "is ", printable ? text('\'', letter, '\'') : text("character ", int(letter)),
         ", but must be one of ", list);
}

}  // namespace hyla
