#include "platform/sockets.h"

#include <winsock2.h>

const char *socket_failure(void)
{
    switch (WSAGetLastError()) {
    case WSAEADDRINUSE:
        return "Address already in use";
    case WSAEADDRNOTAVAIL:
        return "Cannot assign requested address";
    case WSAEACCES:
        return "Permission denied";
    default:
        return "the port may be in use, or the address not this computer's";
    }
}
