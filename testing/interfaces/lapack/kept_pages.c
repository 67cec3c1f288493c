/* A program that takes fresh memory around large calls, as NumPy does. Its status is 0 if the drop-in saves
 * it the page faults, within the promised memory. */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(claim) \
  ((claim) ? (void)0 : (fprintf(stderr, "line %d: not %s\n", __LINE__, #claim), _exit(1)))

double dlange_64_(const char*, const int64_t*, const int64_t*, const double*, const int64_t*, double*,
                  size_t);

static const size_t mebibyte = (size_t)1 << 20;

static void large_call(void) {
  enum { order = 700 };
  static double a[order * order] = {3};
  const int64_t n = order;
  REQUIRE(dlange_64_("M", &n, &n, a, &n, NULL, 1) == 3);
}

static size_t resident(void) {
  char line[128] = {0};
  FILE* const file = fopen("/proc/self/statm", "r");
  REQUIRE(file != NULL && fgets(line, sizeof line, file) != NULL && fclose(file) == 0);
  return strtoul(strchr(line, ' '), NULL, 10) * (size_t)getpagesize();
}

/* Through a volatile pointer, so that the compiler keeps the allocation. */
static char* filled(void* memory, size_t bytes) {
  char* volatile kept = memory;
  REQUIRE(kept != NULL);
  memset(kept, 1, bytes);
  return kept;
}

static char* used_block(size_t bytes) { return filled(malloc(bytes), bytes); }

static void pages_are_used_again(void) {
  large_call();
  free(used_block(100 * mebibyte));
  const size_t before = resident();
  char* const smaller = used_block(90 * mebibyte);
  REQUIRE(resident() <= before);
  free(smaller);
  const char* const zeros = calloc(90, mebibyte);
  REQUIRE(zeros != NULL && zeros[0] == 0 && zeros[45 * mebibyte] == 0);
  free((void*)zeros);
}

/* No freed block fits the next, and then the program grows behind malloc's back. */
static void the_peak_grows_by_a_fifth_at_most(size_t idle) {
  size_t bytes = 100 * mebibyte;
  for (; bytes < 300 * mebibyte; bytes += 40 * mebibyte) {
    large_call();
    char* const block = used_block(bytes);
    REQUIRE(resident() < (idle + bytes) / 5 * 6);
    free(block);
  }
  char* const mapped = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(mapped != MAP_FAILED);
  for (size_t done = 0; done < bytes; done += 4 * mebibyte) {
    filled(mapped + done, 4 * mebibyte);
    usleep(3000);
  }
  REQUIRE(resident() < (idle + bytes) / 5 * 6 && munmap(mapped, bytes) == 0);
}

/* Whether the kernel gives huge pages only to those who ask. */
static int huge_pages_are_optional(void) {
  char line[128] = {0};
  FILE* const file = fopen("/sys/kernel/mm/transparent_hugepage/enabled", "r");
  if (file == NULL) return 0;
  REQUIRE(fgets(line, sizeof line, file) != NULL && fclose(file) == 0);
  return strstr(line, "[madvise]") != NULL;
}

static int has_asked_for_huge_pages(const void* memory) {
  char line[512] = {0};
  int is_its_mapping = 0;
  FILE* const file = fopen("/proc/self/smaps", "r");
  REQUIRE(file != NULL);
  while (!(is_its_mapping && strstr(line, "VmFlags:") == line)) {
    REQUIRE(fgets(line, sizeof line, file) != NULL);
    char* rest = NULL;
    const uintptr_t begin = strtoul(line, &rest, 16);
    if (*rest == '-')
      is_its_mapping = begin <= (uintptr_t)memory && (uintptr_t)memory < strtoul(rest + 1, NULL, 16);
  }
  REQUIRE(fclose(file) == 0);
  return strstr(line, " hg") != NULL;
}

/* Huge pages would fill the gaps of these blocks, which together are far larger than the peak. */
static void huge_pages_stay_within_the_peak(size_t peak) {
  enum { count = 12 };
  const size_t bytes = 100 * mebibyte;
  char* volatile blocks[count];
  for (int round = 0; round < 6; round++) {
    large_call();
    for (int i = 0; i < count; i++) REQUIRE((blocks[i] = malloc(bytes)) != NULL);
    REQUIRE(round > 0 || has_asked_for_huge_pages(blocks[0]));
    for (int i = 0; i < count; i++) {
      for (size_t byte = 0; byte < bytes; byte += mebibyte) blocks[i][byte] = 1;
    }
    REQUIRE(resident() < peak / 5 * 6);
    for (int i = 0; i < count; i++) free(blocks[i]);
  }
}

static void* churn(void* mark) {
  for (size_t round = 0; round < 40; round++) {
    const size_t bytes = (4 + round % 7) * mebibyte;
    char* const block = used_block(bytes);
    block[bytes / 2] = *(char*)mark;
    usleep(100);
    REQUIRE(block[bytes / 2] == *(char*)mark);
    free(block);
  }
  return NULL;
}

static void threads_and_children_get_blocks_of_their_own(void) {
  static char marks[] = "abcd";
  pthread_t threads[3];
  large_call();
  for (int i = 0; i < 3; i++) REQUIRE(pthread_create(threads + i, NULL, churn, marks + i) == 0);
  const pid_t child = fork();
  if (child == 0) _exit(churn(marks + 3) != NULL);
  int status = 1;
  REQUIRE(waitpid(child, &status, 0) == child && status == 0);
  for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
}

static void memory_goes_back(size_t idle) {
  large_call();
  free(used_block(200 * mebibyte));
  REQUIRE(resident() > idle + 150 * mebibyte);
  for (int waits = 0; resident() > idle + 100 * mebibyte; waits++) {
    REQUIRE(waits < 200);
    usleep(100000);
  }
}

int main(void) {
  large_call();
  const size_t idle = resident();
  pages_are_used_again();
  the_peak_grows_by_a_fifth_at_most(idle);
  memory_goes_back(idle);
  if (huge_pages_are_optional()) huge_pages_stay_within_the_peak(idle + 300 * mebibyte);
  threads_and_children_get_blocks_of_their_own();
  return 0;
}
