#include "platform/clock.h"

#include <time.h>

static int64_t read_ns(clockid_t which)
{
    struct timespec now = {0};
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_now_ns(void)
{
    return read_ns(CLOCK_MONOTONIC);
}

void clock_sleep_until_ns(int64_t moment_ns)
{
    int64_t left_ns = moment_ns - clock_now_ns();
    if (left_ns > 0) {
        struct timespec left = {(time_t)(left_ns / NS_PER_SECOND), (long)(left_ns % NS_PER_SECOND)};
        nanosleep(&left, NULL);
    }
}

int64_t clock_thread_ns(void)
{
#ifdef __EMSCRIPTEN__
    /* A page is not told its processor time. */
    return clock_now_ns();
#else
    return read_ns(CLOCK_THREAD_CPUTIME_ID);
#endif
}

int64_t clock_date(void)
{
    return time(NULL);
}

bool clock_format_date(char *text, size_t capacity, const char *format, int64_t date)
{
    time_t moment = (time_t)date;
    struct tm local;
    if (!localtime_r(&moment, &local) || strftime(text, capacity, format, &local) == 0) {
        text[0] = '\0';
        return false;
    }
    return true;
}
