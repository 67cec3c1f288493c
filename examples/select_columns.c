/* QR with column pivoting on the host interface: of many sensors that all see mixtures of a few signals, it
 * picks some that together tell what all the others do.
 *
 *   cc select_columns.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { times = 200, sensors = 1000, signals = 6 };

static double readings[times][sensors];

int main(void) {
  for (int t = 0; t < times; t++) {
    for (int s = 0; s < sensors; s++) {
      for (int k = 1; k <= signals; k++) readings[t][s] += sin(0.1 * k * t) * cos((double)k * k * s);
    }
  }
  /* A sensor whose entry is not 0 would be picked first. */
  hyla_int order[sensors] = {0};
  double tau[times];
  if (hyla_dgeqp3(HYLA_ROW_MAJOR, times, sensors, &readings[0][0], sensors, order, tau) != 0) {
    fprintf(stderr, "%s\n", hyla_last_error());
    return EXIT_FAILURE;
  }

  /* R's diagonal says how much each further sensor adds. */
  int needed = 0;
  printf("ran on %s, and picked the sensors", hyla_last_route());
  while (needed < times && fabs(readings[needed][needed]) > 1e-10 * fabs(readings[0][0]))
    printf(" %d", order[needed++]);
  printf("\n");
  return needed == signals ? EXIT_SUCCESS : EXIT_FAILURE;
}
