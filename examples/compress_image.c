/* Compresses a picture by keeping its largest singular values, and writes it at several ranks, as PGM files
 * in the current folder.
 *
 *   cc compress_image.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { height = 480, width = 640 };

static float picture[height][width];
static float u[height][height];
static float vt[height][width];
static float s[height];

/* The Mandelbrot set, from black (0) to white (1). */
static float brightness(int row, int col) {
  const double re = -2.2 + 3.2 * col / width;
  const double im = -1.2 + 2.4 * row / height;
  double x = 0;
  double y = 0;
  for (int step = 0; step < 64; step++) {
    const double next_x = x * x - y * y + re;
    y = 2 * x * y + im;
    x = next_x;
    if (x * x + y * y > 4) return sqrtf((float)step / 64);
  }
  return 0;
}

static void write_picture(const char* path) {
  FILE* file = fopen(path, "wb");
  if (file != NULL) {
    fprintf(file, "P5\n%d %d\n255\n", width, height);
    for (int i = 0; i < height; i++) {
      for (int j = 0; j < width; j++) fputc((int)lroundf(255 * fminf(1, fmaxf(0, picture[i][j]))), file);
    }
  }
  if (file != NULL && !ferror(file) && fclose(file) == 0) return;
  perror(path);
  exit(EXIT_FAILURE);
}

/* Puts the first `rank` terms of the SVD together, and returns the root mean square of the error. */
static double rebuild(int rank) {
  double squares = 0;
  for (int i = 0; i < height; i++) {
    for (int j = 0; j < width; j++) {
      picture[i][j] = 0;
      for (int k = 0; k < rank; k++) picture[i][j] += u[i][k] * s[k] * vt[k][j];
      squares += pow(picture[i][j] - brightness(i, j), 2);
    }
  }
  return sqrt(squares / (height * width));
}

int main(void) {
  for (int i = 0; i < height; i++) {
    for (int j = 0; j < width; j++) picture[i][j] = brightness(i, j);
  }
  write_picture("original.pgm");

  if (hyla_sgesdd(HYLA_ROW_MAJOR, 'S', height, width, picture[0], width, s, u[0], height, vt[0], width) !=
      0) {
    fprintf(stderr, "%s\n", hyla_last_error());
    return EXIT_FAILURE;
  }
  printf("The SVD ran on %s.\n", hyla_last_route());

  int wrong = 0;
  for (int rank = 5; rank <= 80; rank *= 4) {
    /* The values that are left out say how large the error must be. */
    double left_out = 0;
    for (int k = rank; k < height; k++) left_out += pow(s[k], 2);
    const double expected = sqrt(left_out / (height * width));
    const double error = rebuild(rank);
    wrong += !(fabs(error - expected) < 1e-3 * expected);
    char path[32];
    snprintf(path, sizeof path, "rank_%d.pgm", rank);
    write_picture(path);
    printf("%-12s %4.1f%% of the numbers, error %.4f (expected %.4f)\n", path,
           100.0 * rank * (height + width + 1) / (height * width), error, expected);
  }
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
