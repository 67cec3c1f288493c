/* Programs with habits that Hyla must not disturb. Usage: habits NAME. The status is 0 if all went as it
 * would without Hyla. With DROP_IN it calls the drop-in and has no LAPACK of its own, so that libhyla brings
 * one in. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(claim) \
  ((claim) ? (void)0 : (fprintf(stderr, "line %d: not %s\n", __LINE__, #claim), _exit(1)))

/* Large enough for the copy threads. */
enum { order = 600 };
static double a[order * order];

#ifdef DROP_IN
double dlange_64_(const char*, const int64_t*, const int64_t*, const double*, const int64_t*, double*,
                  size_t);
void dcopy_64_(const int64_t*, const double*, const int64_t*, double*, const int64_t*);

static double largest_entry(int64_t n) { return dlange_64_("M", &n, &n, a, &n, NULL, 1); }

/* The drop-in shares a run of long copies among threads of its own. */
static void copy_many_times(void) {
  static double copy[4096];
  const int64_t length = 4096;
  const int64_t step = 1;
  for (int i = 0; i < 1000; i++) dcopy_64_(&length, a, &step, copy, &step);
  REQUIRE(copy[0] == a[0]);
}
#else
#include <hyla/hyla.h>

static double largest_entry(int n) { return hyla_dlange(HYLA_COL_MAJOR, 'M', n, n, a, n); }
static void copy_many_times(void) {}
#endif

static void use_hyla(void) {
  REQUIRE(largest_entry(order) == a[0]);
  copy_many_times();
}

static pthread_t start(void* (*work)(void*)) {
  pthread_t thread;
  REQUIRE(pthread_create(&thread, NULL, work, NULL) == 0);
  return thread;
}

static int cores_of(pid_t thread) {
  cpu_set_t cores;
  return sched_getaffinity(thread, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 0;
}

static int threads_with_cores(int least) {
  DIR* const tasks = opendir("/proc/self/task");
  int count = 0;
  for (const struct dirent* task = NULL; (task = readdir(tasks)) != NULL;)
    count += task->d_name[0] != '.' && cores_of(atoi(task->d_name)) >= least;
  closedir(tasks);
  return count;
}

/* libgomp binds the thread that loads it. */
static void load_openmp(void) {
  setenv("OMP_PROC_BIND", "true", 1);
  REQUIRE(dlopen("libgomp.so.1", RTLD_NOW | RTLD_LOCAL) != NULL);
  REQUIRE(cores_of(0) == 1);
}

static void bind_by_openmp(void) {
  const int given = cores_of(0);
  const int before = threads_with_cores(given);
  load_openmp();
  use_hyla();
  REQUIRE(cores_of(0) == 1);
  REQUIRE(given == 1 || threads_with_cores(given) >= before + 1);
}

static void bind_as_a_launcher_does(void) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
  const int before = threads_with_cores(2);
  load_openmp();
  use_hyla();
  REQUIRE(threads_with_cores(2) == before);
}

static void wait_for_a_signal(void) {
  use_hyla();
  sigset_t wanted;
  sigemptyset(&wanted);
  sigaddset(&wanted, SIGUSR1);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &wanted, &before);
  REQUIRE(!sigismember(&before, SIGUSR1));
  kill(getpid(), SIGUSR1);
  usleep(50000);
  int received = 0;
  REQUIRE(sigwait(&wanted, &received) == 0 && received == SIGUSR1);
}

static volatile int work_is_done = 0;

static void* work_while_cancelled(void* unused) {
  pthread_cancel(pthread_self());
  use_hyla();
  work_is_done = 1;
  pthread_testcancel();
  return unused;
}

static void cancel_a_thread(void) {
  void* result = NULL;
  pthread_join(start(work_while_cancelled), &result);
  REQUIRE(result == PTHREAD_CANCELED && work_is_done);
  use_hyla();
}

static void* call_for_ever(void* unused) {
  for (;;) largest_entry(2);
  return unused;
}

/* The first forks meet the other threads' first calls. On a GPU the children's calls may fail, but must end.
 */
static void fork_during_calls(void) {
  start(call_for_ever);
  start(call_for_ever);
  for (int i = 0; i < 100; i++) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      close(STDERR_FILENO);
      largest_entry(i % 10 == 0 ? order : 2);
      _exit(0);
    }
    int status = -1;
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
  }
}

static void* work_after_a_rest(void* unused) {
  /* Long enough for Hyla's threads to end. */
  usleep(1300000);
  use_hyla();
  work_is_done = 1;
  return unused;
}

static void* work_once(void* unused) {
  use_hyla();
  return unused;
}

static void* idle_as_cuda_does(void* unused) {
  pthread_setname_np(pthread_self(), "cuda-EvtHandlr");
  for (;;) pause();
  return unused;
}

/* Without the exit handler the status would be 0 too, so the caller looks for this line. */
static void report_the_end(void) {
  REQUIRE(work_is_done);
  puts("ended");
}

static void end_by_pthread_exit(void) {
  atexit(report_the_end);
  use_hyla();
  start(work_after_a_rest);
  pthread_exit(NULL);
}

/* The thread that made the first call ends long before the others. */
static void end_beside_cudas_threads(void) {
  atexit(report_the_end);
  pthread_join(start(work_once), NULL);
  start(idle_as_cuda_does);
  start(work_after_a_rest);
  pthread_exit(NULL);
}

int main(int argc, char** argv) {
  const struct {
    const char* name;
    void (*run)(void);
  } habits[] = {{"openmp", bind_by_openmp},
                {"launcher", bind_as_a_launcher_does},
                {"signal", wait_for_a_signal},
                {"cancel", cancel_a_thread},
                {"fork", fork_during_calls},
                {"exit", end_by_pthread_exit},
                {"exit-beside-cuda", end_beside_cudas_threads}};
  a[0] = 3;
  for (size_t i = 0; argc == 2 && i < sizeof habits / sizeof *habits; i++) {
    if (strcmp(argv[1], habits[i].name) != 0) continue;
    habits[i].run();
    _exit(0);
  }
  return 2;
}
