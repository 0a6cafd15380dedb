/* error.h: how failures and warnings reach the user.
 *
 * A function that can fail takes an Error last and returns false or NULL. Messages are one line,
 * "FILE: cause", and may quote untrusted text: control characters are replaced as they are stored.
 */
#pragma once

#include <stdarg.h>
#include <stdbool.h>

/* To MinGW, plain "printf" means Microsoft's, which has no %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))

enum { ERROR_MAX_BYTES = 768 };

typedef struct {
    char message[ERROR_MAX_BYTES];
} Error;

/* Where problems go that do not stop the work. A NULL Warnings drops them. */
typedef struct {
    void (*report)(void *context, const char *message);
    void *context;
    /* Optional: takes each line that a game's script prints, as printable UTF-8. */
    void (*print)(const char *line);
} Warnings;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
void error_set_list(Error *error, const char *format, va_list arguments)
    __attribute__((format(PRINTF_STYLE, 2, 0)));

/* Puts "PLACE: " in front of the message already there. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Takes "PLACE: " off the front of the message, if it is there. */
void error_drop_prefix(Error *error, const char *place);

/* Both are false, for `return error_fail(...)`. Macros let static analysis see that. */
#define error_fail(...) (error_set(__VA_ARGS__), false)
#define error_fail_in(...) (error_prefix(__VA_ARGS__), false)

void warn_user(const Warnings *warnings, const char *format, ...) PRINTF_LIKE(2);
