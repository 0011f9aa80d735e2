/* Runs a command, and writes its wall time in seconds and its peak memory in KiB to standard
   error. A child inherits its parent's peak, so the parent has to be this small.
   Build: cc -O2 measure.c    Run: ./a.out PROGRAM [ARGUMENT...] */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    struct rusage usage;
    int status;
    if (argc < 2) return 2;
    const double start = now();
    const pid_t child = vfork();
    if (child == 0) {
        execv(argv[1], argv + 1);
        _exit(127);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 1;
    const double seconds = now() - start;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    fprintf(stderr, "%.9f %ld\n", seconds, usage.ru_maxrss);
    return status != 0;
}
