// Ends each array of the program at pages that cannot be read. The linker sends the program's own malloc,
// calloc and free here. Those of shared libraries stay as they are: LAPACKE's copies are not Hyla's to size.
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <complex>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <new>

extern "C" {
void* plain_malloc(std::size_t bytes) asm("__real_malloc");
void* plain_calloc(std::size_t count, std::size_t size) asm("__real_calloc");
void plain_free(void* memory) asm("__real_free");
void* guarded_malloc(std::size_t bytes) asm("__wrap_malloc");
void* guarded_calloc(std::size_t count, std::size_t size) asm("__wrap_calloc");
void guarded_free(void* memory) asm("__wrap_free");
}

namespace {

constexpr std::size_t arena_bytes = std::size_t{1} << 42;
constexpr std::size_t largest_guarded = std::size_t{1} << 28;

// Maps addresses that hold no memory and cannot be read.
std::byte* reserve(void* start, std::size_t bytes) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (start == nullptr ? 0 : MAP_FIXED);
  void* mapped = mmap(start, bytes, PROT_NONE, flags, -1, 0);
  if (mapped == MAP_FAILED) std::abort();
  return static_cast<std::byte*>(mapped);
}

std::byte* arena() {
  static std::byte* const start = reserve(nullptr, arena_bytes);
  return start;
}

// A process may have only some 65,000 mappings, so they are kept for what could be an array of complex
// numbers.
bool is_guarded(std::size_t bytes) {
  return bytes > 0 && bytes <= largest_guarded && bytes % sizeof(std::complex<double>) == 0;
}

// Whole pages for an array, and for its size before it.
std::size_t readable_bytes(std::size_t bytes) {
  const std::size_t page = getpagesize();
  return (sizeof(bytes) + bytes + page - 1) / page * page;
}

// The guard is as long as the array, so it holds any further column. No address is used twice.
void* allocate(std::size_t bytes) {
  static std::atomic<std::size_t> used = 0;
  const std::size_t readable = readable_bytes(bytes);
  const std::size_t offset = used.fetch_add(2 * readable);
  if (offset + 2 * readable > arena_bytes ||
      mprotect(arena() + offset, readable, PROT_READ | PROT_WRITE) != 0) {
    std::fputs("guard pages: out of addresses or mappings\n", stderr);
    std::abort();
  }
  auto* const array = reinterpret_cast<std::size_t*>(arena() + offset + readable - bytes);
  array[-1] = bytes;
  return array;
}

}  // namespace

void* guarded_malloc(std::size_t bytes) { return is_guarded(bytes) ? allocate(bytes) : plain_malloc(bytes); }

void* guarded_calloc(std::size_t count, std::size_t size) {
  return count <= largest_guarded && is_guarded(count * size) ? allocate(count * size)
                                                              : plain_calloc(count, size);
}

void guarded_free(void* memory) {
  auto* const array = static_cast<std::byte*>(memory);
  if (array < arena() || array >= arena() + arena_bytes) return plain_free(memory);
  const std::size_t bytes = static_cast<std::size_t*>(memory)[-1];
  reserve(array + bytes - readable_bytes(bytes), 2 * readable_bytes(bytes));
}

void* operator new(std::size_t bytes) {
  void* memory = guarded_malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { guarded_free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { guarded_free(memory); }
