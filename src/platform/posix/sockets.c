#include "platform/sockets.h"

#include <errno.h>
#include <string.h>

const char *socket_failure(void)
{
    return strerror(errno);
}
