/* Solves a system through both interfaces, in plain C with no CUDA header.
 *
 *   cc solve.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { n = 1000 };

static double a[n * n];
static double b[n];

/* A system whose solution is all ones. */
static void make_system(void) {
  for (int i = 0; i < n; i++) {
    b[i] = 0;
    for (int j = 0; j < n; j++) {
      a[i + j * n] = (i == (j + 1) % n) + 1.0 / (1 + i + j) / n;
      b[i] += a[i + j * n];
    }
  }
}

static void check(hyla_int info) {
  if (info == 0) return;
  fprintf(stderr, "%s\n", hyla_last_error());
  exit(EXIT_FAILURE);
}

static int report(const char* interface) {
  double error = 0;
  for (int i = 0; i < n; i++) error += fabs(b[i] - 1) / n;
  printf("%s interface: ran on %s, mean error %.1e\n", interface, hyla_last_route(), error);
  return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* LAPACKE_dgesv, renamed. Without a GPU it runs on the CPU. */
static int solve_on_host(void) {
  hyla_int ipiv[n];
  make_system();
  check(hyla_dgesv(HYLA_COL_MAJOR, n, 1, a, n, ipiv, b, n));
  return report("host");
}

/* The data stays on the GPU between calls. The null context is this thread's own. */
static int solve_on_device(void) {
  void* device_a = NULL;
  void* device_b = NULL;
  void* device_ipiv = NULL;
  const hyla_int code = hyla_device_malloc(NULL, &device_a, sizeof a);
  if (code == HYLA_ERROR_NO_DEVICE) {
    printf("device interface: not shown. %s\n", hyla_last_error());
    return EXIT_SUCCESS;
  }
  check(code);
  check(hyla_device_malloc(NULL, &device_b, sizeof b));
  check(hyla_device_malloc(NULL, &device_ipiv, n * sizeof(hyla_int)));

  make_system();
  check(hyla_device_set_matrix(NULL, n, n, sizeof(double), a, n, device_a, n));
  check(hyla_device_set_matrix(NULL, n, 1, sizeof(double), b, n, device_b, n));
  check(hyla_device_dgetrf(NULL, n, n, device_a, n, device_ipiv, NULL));
  check(hyla_device_dgetrs(NULL, 'N', n, 1, device_a, n, device_ipiv, device_b, n, NULL));
  check(hyla_device_get_matrix(NULL, n, 1, sizeof(double), device_b, n, b, n));

  check(hyla_device_free(NULL, device_a));
  check(hyla_device_free(NULL, device_b));
  check(hyla_device_free(NULL, device_ipiv));
  return report("device");
}

int main(void) { return solve_on_host() == EXIT_SUCCESS ? solve_on_device() : EXIT_FAILURE; }
