#include "platform/clock.h"

#include "platform/windows/win32.h"

#include <time.h>

/* Since Windows 10, version 1803. Other timers wake only 64 times a second. */
enum { HIGH_RESOLUTION_TIMER = 2, NS_PER_TIMER_UNIT = 100 };

int64_t clock_now_ns(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return count.QuadPart / per_second.QuadPart * NS_PER_SECOND +
           count.QuadPart % per_second.QuadPart * NS_PER_SECOND / per_second.QuadPart;
}

void clock_sleep_until_ns(int64_t moment_ns)
{
    int64_t left_ns = moment_ns - clock_now_ns();
    if (left_ns <= 0) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);
    if (!timer) {
        Sleep((DWORD)(left_ns / NS_PER_MS));
        return;
    }
    LARGE_INTEGER from_now = {.QuadPart = -left_ns / NS_PER_TIMER_UNIT};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}

/* Windows counts a thread's own time in steps of 16 ms, which is too coarse to time a tick. */
int64_t clock_thread_ns(void)
{
    return clock_now_ns();
}

int64_t clock_date(void)
{
    return time(NULL);
}

bool clock_format_date(char *text, size_t capacity, const char *format, int64_t date)
{
    /* Each thread has its own result. */
    const struct tm *local = _localtime64(&date);
    if (!local || strftime(text, capacity, format, local) == 0) {
        text[0] = '\0';
        return false;
    }
    return true;
}
