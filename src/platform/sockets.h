/* sockets.h: the little of sockets that ENet leaves to us. */
#pragma once

/* Why this thread's last call on a socket failed. */
const char *socket_failure(void);
