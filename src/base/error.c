#include "base/error.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

void error_set_list(Error *error, const char *format, va_list arguments)
{
    /* A separate buffer lets the old message be one of the arguments. */
    Error composed;
    vsnprintf(composed.message, sizeof composed.message, format, arguments);
    text_make_printable(composed.message);
    *error = composed;
}

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...)
{
    Error place;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&place, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", place.message, error->message);
}

void error_drop_prefix(Error *error, const char *place)
{
    size_t length = strlen(place);
    if (strncmp(error->message, place, length) == 0 && error->message[length] == ':') {
        const char *cause = error->message + length + 1;
        cause += *cause == ' ';
        memmove(error->message, cause, strlen(cause) + 1);
    }
}

void warn_user(const Warnings *warnings, const char *format, ...)
{
    if (!warnings || !warnings->report) {
        return;
    }
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&warning, format, arguments);
    va_end(arguments);
    warnings->report(warnings->context, warning.message);
}
