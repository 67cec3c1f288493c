/* What the device examples share. They use the null context, which is the thread's own, and build with
 *
 *   cc device_NAME.c $(pkg-config --cflags --libs hyla) -lm */
#ifndef DEVICE_MEMORY_H
#define DEVICE_MEMORY_H

#include <hyla/hyla.h>
#include <stdio.h>
#include <stdlib.h>

static inline void check(hyla_int code) {
  if (code == 0) return;
  fprintf(stderr, "%s\n", hyla_last_error());
  exit(EXIT_FAILURE);
}

static inline void* allocate(hyla_int count, size_t entry_bytes) {
  void* device = NULL;
  check(hyla_device_malloc(NULL, &device, count * entry_bytes));
  return device;
}

/* A matrix without gaps between its columns travels as one vector. */
static inline void* upload(const void* host, hyla_int count, size_t entry_bytes) {
  void* device = allocate(count, entry_bytes);
  check(hyla_device_set_matrix(NULL, count, 1, entry_bytes, host, count, device, count));
  return device;
}

/* Waits for the work that is queued. */
static inline void download(void* host, const void* device, hyla_int count, size_t entry_bytes) {
  check(hyla_device_get_matrix(NULL, count, 1, entry_bytes, device, count, host, count));
}

static inline void release(void* device) { check(hyla_device_free(NULL, device)); }

/* The exit status. An error of NaN fails too. */
static inline int verdict(double error, double bound) {
  printf("ran on %s, error %.1e\n", hyla_last_route(), error);
  return error < bound ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
