#include "platform/udp.h"

#include <stdlib.h>
#include <string.h>
#include <winsock2.h>
/* These need winsock2.h before them. */
#include <mswsock.h>
#include <ws2tcpip.h>

/* Enough for what 32 guests send while a level loads. */
enum { RECEIVE_BUFFER_BYTES = 1 << 20, INTERFACES_MAX = 64 };

struct UdpSocket {
    SOCKET handle;
    LPFN_WSARECVMSG receive_message;
};

/* The note of a datagram's local address. */
typedef struct {
    WSACMSGHDR header;
    IN_PKTINFO info;
} Control;

/* Each call is counted, and matched by WSACleanup. */
static bool start_sockets(void)
{
    WSADATA about;
    return WSAStartup(MAKEWORD(2, 2), &about) == 0;
}

static const char *last_failure(void)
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

static struct sockaddr_in system_address(uint32_t ip, uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(ip)};
}

static bool set_option(const UdpSocket *self, int level, int name, int value)
{
    return setsockopt(self->handle, level, name, (const char *)&value, sizeof value) == 0;
}

static bool find_receive_message(UdpSocket *self)
{
    GUID name = WSAID_WSARECVMSG;
    DWORD size = 0;
    return WSAIoctl(self->handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name,
                    (void *)&self->receive_message, sizeof self->receive_message, &size, NULL,
                    NULL) == 0;
}

UdpSocket *udp_open(uint32_t ip, uint16_t port, UdpUse use, const char **cause)
{
    UdpSocket *self = malloc(sizeof *self);
    if (!self || !start_sockets()) {
        *cause = "Windows has no sockets to give";
        free(self);
        return NULL;
    }
    struct sockaddr_in address = system_address(ip, port);
    self->handle = WSASocketW(AF_INET, SOCK_DGRAM, 0, NULL, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    if (self->handle == INVALID_SOCKET ||
        ioctlsocket(self->handle, (long)FIONBIO, &(u_long){true}) != 0 ||
        !find_receive_message(self) || !set_option(self, IPPROTO_IP, IP_PKTINFO, true) ||
        !set_option(self, SOL_SOCKET, SO_BROADCAST, use == UDP_BROADCASTING) ||
        !set_option(self, SOL_SOCKET, SO_REUSEADDR, use == UDP_SHARED) ||
        bind(self->handle, (struct sockaddr *)&address, sizeof address) != 0) {
        *cause = last_failure();
        udp_close(self);
        return NULL;
    }
    set_option(self, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER_BYTES);
    return self;
}

void udp_close(UdpSocket *self)
{
    if (self) {
        closesocket(self->handle);
        WSACleanup();
        free(self);
    }
}

uint16_t udp_port(const UdpSocket *self)
{
    struct sockaddr_in address = {0};
    getsockname(self->handle, (struct sockaddr *)&address, &(int){sizeof address});
    return ntohs(address.sin_port);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the system fills the buffer. */
bool udp_receive(UdpSocket *self, uint8_t *buffer, size_t capacity, size_t *size, UdpPeer *from)
{
    struct sockaddr_in address = {0};
    Control control = {0};
    WSAMSG message = {.name = (struct sockaddr *)&address,
                      .namelen = sizeof address,
                      .lpBuffers = &(WSABUF){(ULONG)capacity, (char *)buffer},
                      .dwBufferCount = 1,
                      .Control = {sizeof control, (char *)&control}};
    DWORD received = 0;
    if (self->receive_message(self->handle, &message, &received, NULL, NULL) != 0) {
        /* A reset tells only that an earlier datagram found nobody, and more may lie behind it. */
        int failure = WSAGetLastError();
        *size = 0;
        *from = (UdpPeer){0};
        return failure == WSAECONNRESET || failure == WSAENETRESET || failure == WSAEMSGSIZE;
    }
    *size = received;
    *from = (UdpPeer){ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
    if (control.header.cmsg_level == IPPROTO_IP && control.header.cmsg_type == IP_PKTINFO) {
        from->local_ip = ntohl(control.info.ipi_addr.s_addr);
    }
    return true;
}

void udp_send(UdpSocket *self, const UdpPeer *to, Bytes datagram)
{
    struct sockaddr_in address = system_address(to->ip, to->port);
    Control control = {{sizeof control, IPPROTO_IP, IP_PKTINFO},
                       {.ipi_addr.s_addr = htonl(to->local_ip)}};
    WSAMSG message = {.name = (struct sockaddr *)&address,
                      .namelen = sizeof address,
                      .lpBuffers = &(WSABUF){(ULONG)datagram.size, (char *)datagram.data},
                      .dwBufferCount = 1};
    if (to->local_ip != IP_ANY) {
        message.Control = (WSABUF){sizeof control, (char *)&control};
    }
    WSASendMsg(self->handle, &message, 0, &(DWORD){0}, NULL, NULL);
}

bool udp_resolve(const char *name, uint32_t *ip)
{
    if (!start_sockets()) {
        return false;
    }
    struct addrinfo *found = NULL;
    bool is_known = getaddrinfo(name, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) == 0;
    if (is_known) {
        struct sockaddr_in address;
        memcpy(&address, found->ai_addr, sizeof address);
        *ip = ntohl(address.sin_addr.s_addr);
        freeaddrinfo(found);
    }
    WSACleanup();
    return is_known;
}

size_t udp_networks(UdpNetwork *networks, size_t capacity)
{
    if (!start_sockets()) {
        return 0;
    }
    INTERFACE_INFO all[INTERFACES_MAX];
    DWORD size = 0;
    SOCKET asked = socket(AF_INET, SOCK_DGRAM, 0);
    if (WSAIoctl(asked, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL) != 0) {
        size = 0;
    }
    closesocket(asked);
    size_t count = 0;
    for (size_t i = 0; i < size / sizeof *all && count < capacity; i++) {
        if ((all[i].iiFlags & IFF_UP) && (all[i].iiFlags & (IFF_BROADCAST | IFF_LOOPBACK))) {
            networks[count++] = (UdpNetwork){ntohl(all[i].iiAddress.AddressIn.sin_addr.s_addr),
                                             ntohl(all[i].iiNetmask.AddressIn.sin_addr.s_addr)};
        }
    }
    WSACleanup();
    return count;
}
