// This process's threads, as Linux shows them in /proc. What cannot be read is empty.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace hyla {

// In rising order. The main thread stays among them after it has ended.
std::vector<pid_t> thread_ids();

// A field of the thread's status file, such as "Name" or "State".
std::string thread_status(pid_t thread, std::string_view field);

void rename_thread(pid_t thread, std::string_view name);

}  // namespace hyla
