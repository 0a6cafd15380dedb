#include "gfx/cpu.h"

#include <stdatomic.h>

/* The one that every processor of this kind has. */
#if CPU_X86
#define BASIC_VECTOR_PATH CPU_SSE2
#elif CPU_ARM64
#define BASIC_VECTOR_PATH CPU_NEON
#elif CPU_WASM
#define BASIC_VECTOR_PATH CPU_SIMD128
#else
#define BASIC_VECTOR_PATH CPU_PORTABLE
#endif

static atomic_int highest_allowed = CPU_PATH_COUNT;

bool cpu_supports(CpuPath path)
{
#if CPU_X86
    if (path == CPU_AVX2) {
        return __builtin_cpu_supports("avx2") != 0;
    }
#endif
    return path == CPU_PORTABLE || path == BASIC_VECTOR_PATH;
}

const char *cpu_path_name(CpuPath path)
{
    static const char *const names[CPU_PATH_COUNT] = {[CPU_PORTABLE] = "portable",
                                                      [CPU_SIMD128] = "simd128",
                                                      [CPU_NEON] = "neon",
                                                      [CPU_SSE2] = "sse2",
                                                      [CPU_AVX2] = "avx2"};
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
