#include "platform/standard_input.h"

#include <poll.h>
#include <unistd.h>

bool standard_input_take(char *byte)
{
    /* A job in the background that reads its terminal is stopped. */
    if (isatty(STDIN_FILENO) && tcgetpgrp(STDIN_FILENO) != getpgrp()) {
        return false;
    }
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) == 1 && (input.revents & POLLIN) && read(STDIN_FILENO, byte, 1) == 1;
}
