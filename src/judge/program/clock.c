/* Linked into a pupil's C or C++, so that srand(time(NULL)) gives each run a seed of its own.
   A second passes at each call, as it would between a person's games. */
#include <stdlib.h>
#include <time.h>

__attribute__((weak)) time_t time(time_t *out) {
    static time_t calls;
    const char *start = getenv("ZEROIN_CLOCK");
    time_t now = (start ? atol(start) : 0) + calls++;
    if (out) *out = now;
    return now;
}
