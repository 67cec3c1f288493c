// The files that the command writes.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace hyla::cli {

// Gives `path` what `write` puts out, or throws and leaves it as it was. A link is followed, and the file
// keeps its mode. A device, a pipe or an open descriptor such as /dev/stdout is just written to.
void write_whole_file(const std::string& path, const std::function<void(std::ostream&)>& write);

// Whether writing to `output` would replace `input`, under whatever name.
bool would_replace(const std::string& output, const std::string& input);

}  // namespace hyla::cli
