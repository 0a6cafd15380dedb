/* cpu.h: which vector instructions the drawing loops use.
 *
 * Every path gives the same pixels, so the choice shows only in speed. Any thread may call these.
 */
#pragma once

#include <stdbool.h>

/* Slowest first. */
typedef enum { CPU_PORTABLE, CPU_SIMD128, CPU_NEON, CPU_SSE2, CPU_AVX2, CPU_PATH_COUNT } CpuPath;

/* Code for the x86 paths goes under `#if CPU_X86`, and each function that uses AVX2 is marked
 * CPU_AVX2_FUNCTION, so that no file needs compiler flags of its own. */
#if defined(__x86_64__)
#define CPU_X86 1
#define CPU_AVX2_FUNCTION __attribute__((target("avx2")))
#else
#define CPU_X86 0
#endif

/* Likewise for NEON, which every 64-bit Arm has. */
#if defined(__aarch64__) && !defined(__AARCH64EB__)
#define CPU_ARM64 1
#else
#define CPU_ARM64 0
#endif

/* And for WebAssembly, where a module either needs SIMD throughout or has none. */
#if defined(__wasm_simd128__)
#define CPU_WASM 1
#else
#define CPU_WASM 0
#endif

bool cpu_supports(CpuPath path);
const char *cpu_path_name(CpuPath path);

/* The fastest supported path within the limit. Cheap enough to ask for each thing drawn. */
CpuPath cpu_path(void);

/* For benchmarks and tests: the whole process uses nothing above `highest` from now on.
 * CPU_PATH_COUNT lifts the limit. */
void cpu_limit_path(CpuPath highest);
