// A program whose main thread calls pthread_exit ends with its last thread. CUDA's and OpenBLAS's threads
// never end, so if Hyla has brought them in, it ends the process once only they are left.
#pragma once

#include <sys/types.h>

namespace hyla {

// Marks a thread that is not the program's, and so must not keep the process alive. CUDA's threads need no
// mark. The mark is the thread's name, so that the drop-in and libhyla each see the other's.
void mark_as_helper(pid_t thread);

// When the calling thread ends, another starts to watch for the end of the program's last thread.
void watch_after_this_thread();

}  // namespace hyla
