// The command's programs: how one starts another, and how each ends.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hyla::cli {

constexpr const char* time_summary = "Time Hyla, cuSOLVER and the system's LAPACK side by side";

// Replaces this process by one of the programs that timing/ builds. Throws if it cannot be started.
[[noreturn]] void start_program(const std::string& name, std::vector<std::string> arguments);

// Returns the exit status that `body` returns. If it throws, or its output is lost, says why and returns 1.
int report_errors(const std::function<int()>& body);

}  // namespace hyla::cli
