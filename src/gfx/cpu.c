#include "gfx/cpu.h"

#include <stdatomic.h>

static atomic_int highest_allowed = CPU_PATH_COUNT;

bool cpu_supports(CpuPath path)
{
#if CPU_X86
    /* SSE2 is part of x86-64. */
    return path == CPU_AVX2 ? __builtin_cpu_supports("avx2") != 0 : path < CPU_AVX2;
#else
    return path == CPU_PORTABLE;
#endif
}

const char *cpu_path_name(CpuPath path)
{
    static const char *const names[CPU_PATH_COUNT] = {
        [CPU_PORTABLE] = "portable", [CPU_SSE2] = "sse2", [CPU_AVX2] = "avx2"};
    return names[path];
}

CpuPath cpu_path(void)
{
    int path = atomic_load_explicit(&highest_allowed, memory_order_relaxed);
    while (!cpu_supports((CpuPath)path)) {
        path--;
    }
    return (CpuPath)path;
}

void cpu_limit_path(CpuPath highest)
{
    atomic_store_explicit(&highest_allowed, (int)highest, memory_order_relaxed);
}
