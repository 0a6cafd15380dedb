/* clock.h: time for front ends and benchmarks. No game step may read it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NS_PER_SECOND INT64_C(1000000000)
#define NS_PER_MS INT64_C(1000000)

/* Steadily rising, from an arbitrary start. */
int64_t clock_now_ns(void);
/* Until clock_now_ns reaches this, or a signal comes. */
void clock_sleep_until_ns(int64_t moment_ns);
/* Processor time used by the calling thread; on Windows, all the time that has passed. */
int64_t clock_thread_ns(void);

/* The date, in seconds since 1970. */
int64_t clock_date(void);
/* A date in the user's time zone, laid out as by strftime. On failure the text is empty. */
bool clock_format_date(char *text, size_t capacity, const char *format, int64_t date)
    __attribute__((format(strftime, 3, 0)));
