/* Linked into a pupil's C or C++, so that srand(time(NULL)) gives each run a seed of its own.
   The clock starts at ZEROIN_CLOCK and runs at its true speed. The judge moves it on by a second
   by adding a byte to the file ZEROIN_SECONDS. Without those variables it tells the true time. */
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

__attribute__((weak)) time_t time(time_t *out) {
    static struct timespec first;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!first.tv_sec) first = now;

    time_t told = now.tv_sec;
    const char *start = getenv("ZEROIN_CLOCK"), *file = getenv("ZEROIN_SECONDS");
    struct stat added;
    /* Not stat(), which a pupil's variable of that name would replace. */
    if (start && file && lstat(file, &added) == 0) {
        time_t elapsed = now.tv_sec - first.tv_sec - (now.tv_nsec < first.tv_nsec);
        told = atol(start) + elapsed + added.st_size;
    }
    if (out) *out = told;
    return told;
}
