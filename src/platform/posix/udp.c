#include "platform/udp.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Enough for what 32 guests send while a level loads. The system may grant less. */
enum { RECEIVE_BUFFER_BYTES = 1 << 20 };

struct UdpSocket {
    int descriptor;
};

/* Room for the note of a datagram's local address. */
typedef union {
    struct cmsghdr aligned;
    char bytes[CMSG_SPACE(sizeof(struct in_pktinfo))];
} Control;

static struct sockaddr_in system_address(uint32_t ip, uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(ip)};
}

static uint32_t ip_of(const struct sockaddr *address)
{
    struct sockaddr_in copy;
    memcpy(&copy, address, sizeof copy);
    return ntohl(copy.sin_addr.s_addr);
}

static bool set_option(const UdpSocket *self, int level, int name, int value)
{
    return setsockopt(self->descriptor, level, name, &value, sizeof value) == 0;
}

UdpSocket *udp_open(uint32_t ip, uint16_t port, UdpUse use, const char **cause)
{
    UdpSocket *self = malloc(sizeof *self);
    if (!self) {
        *cause = strerror(ENOMEM);
        return NULL;
    }
    struct sockaddr_in address = system_address(ip, port);
    self->descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    if (self->descriptor < 0 || fcntl(self->descriptor, F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(self->descriptor, F_SETFD, FD_CLOEXEC) != 0 ||
        !set_option(self, IPPROTO_IP, IP_PKTINFO, true) ||
        !set_option(self, SOL_SOCKET, SO_BROADCAST, use == UDP_BROADCASTING) ||
        !set_option(self, SOL_SOCKET, SO_REUSEADDR, use == UDP_SHARED) ||
        bind(self->descriptor, (struct sockaddr *)&address, sizeof address) != 0) {
        *cause = strerror(errno);
        udp_close(self);
        return NULL;
    }
    set_option(self, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER_BYTES);
    return self;
}

void udp_close(UdpSocket *self)
{
    if (self && self->descriptor >= 0) {
        close(self->descriptor);
    }
    free(self);
}

uint16_t udp_port(const UdpSocket *self)
{
    struct sockaddr_in address = {0};
    getsockname(self->descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin_port);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): recvmsg fills the buffer. */
bool udp_receive(UdpSocket *self, uint8_t *buffer, size_t capacity, size_t *size, UdpPeer *from)
{
    struct sockaddr_in address = {0};
    Control control;
    struct msghdr message = {.msg_name = &address,
                             .msg_namelen = sizeof address,
                             .msg_iov = &(struct iovec){buffer, capacity},
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    ssize_t received = recvmsg(self->descriptor, &message, 0);
    if (received < 0) {
        return false;
    }
    *size = message.msg_flags & MSG_TRUNC ? 0 : (size_t)received;
    *from = (UdpPeer){ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
    const struct cmsghdr *note = CMSG_FIRSTHDR(&message);
    if (note && note->cmsg_level == IPPROTO_IP && note->cmsg_type == IP_PKTINFO) {
        struct in_pktinfo info;
        memcpy(&info, CMSG_DATA(note), sizeof info);
        from->local_ip = ntohl(info.ipi_spec_dst.s_addr);
    }
    return true;
}

void udp_send(UdpSocket *self, const UdpPeer *to, Bytes datagram)
{
    struct sockaddr_in address = system_address(to->ip, to->port);
    Control control = {.bytes = {0}};
    struct msghdr message = {.msg_name = &address,
                             .msg_namelen = sizeof address,
                             .msg_iov = &(struct iovec){(void *)datagram.data, datagram.size},
                             .msg_iovlen = 1};
    if (to->local_ip != IP_ANY) {
        const struct in_pktinfo info = {.ipi_spec_dst.s_addr = htonl(to->local_ip)};
        control.aligned.cmsg_level = IPPROTO_IP;
        control.aligned.cmsg_type = IP_PKTINFO;
        control.aligned.cmsg_len = CMSG_LEN(sizeof info);
        memcpy(control.bytes + CMSG_LEN(0), &info, sizeof info);
        message.msg_control = &control;
        message.msg_controllen = sizeof control;
    }
    sendmsg(self->descriptor, &message, 0);
}

bool udp_resolve(const char *name, uint32_t *ip)
{
    struct addrinfo *found = NULL;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) != 0) {
        return false;
    }
    *ip = ip_of(found->ai_addr);
    freeaddrinfo(found);
    return true;
}

size_t udp_networks(UdpNetwork *networks, size_t capacity)
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *one = all; one && count < capacity; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_netmask && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_UP) && (one->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK))) {
            networks[count++] = (UdpNetwork){ip_of(one->ifa_addr), ip_of(one->ifa_netmask)};
        }
    }
    freeifaddrs(all);
    return count;
}
