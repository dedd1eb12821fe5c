/* The machine as a sandbox's programs see it: it is called localhost, its one interface is lo, and BROKER stays open. */
#define _GNU_SOURCE
#include "private.h"
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <sys/ioctl.h>

enum { LOOPBACK_INDEX = 1, LOOPBACK_MTU = 65536 };

REPLACE(int, gethostname, char *name, size_t length) {
    return snprintf(name, length, "localhost") < (int)length ? 0 : fail(ENAMETOOLONG);
}

static int tell_host(struct sockaddr *address, in_addr_t host) {
    memcpy(address, &(struct sockaddr_in){AF_INET, 0, {htonl(host)}, {0}}, sizeof(struct sockaddr_in));
    return 0;
}

static int list_interfaces(struct ifconf *list) {
    if (list->ifc_req && list->ifc_len < (int)sizeof(struct ifreq)) return fail(EINVAL);
    list->ifc_len = sizeof(struct ifreq);
    if (!list->ifc_req) return 0;
    *list->ifc_req = (struct ifreq){.ifr_name = "lo"};
    return tell_host(&list->ifc_req->ifr_addr, INADDR_LOOPBACK);
}

REPLACE(int, ioctl, int descriptor, unsigned long request, void *argument) {
    struct ifreq *interface = argument;
    switch (request) {
    case SIOCGIFCONF: return list_interfaces(argument);
    case SIOCGIFADDR: return tell_host(&interface->ifr_addr, INADDR_LOOPBACK);
    case SIOCGIFNETMASK: return tell_host(&interface->ifr_netmask, IN_CLASSA_NET);
    case SIOCGIFFLAGS: return interface->ifr_flags = IFF_UP | IFF_RUNNING | IFF_LOOPBACK, 0;
    case SIOCGIFINDEX: return interface->ifr_ifindex = LOOPBACK_INDEX, 0;
    case SIOCGIFMTU: return interface->ifr_mtu = LOOPBACK_MTU, 0;
    case SIOCGIFHWADDR: return interface->ifr_hwaddr = (struct sockaddr){0}, 0;
    default: return ORIGINAL(ioctl)(descriptor, request, argument);
    }
}

/* mpirun closes every descriptor before it starts a rank. */
REPLACE(int, close, int descriptor) {
    return descriptor == BROKER ? 0 : ORIGINAL(close)(descriptor);
}

REPLACE(int, close_range, unsigned first, unsigned last, int flags) {
    if (!ORIGINAL(close_range)) return fail(ENOSYS);
    if (first > BROKER || last < BROKER) return ORIGINAL(close_range)(first, last, flags);
    if (first < BROKER && ORIGINAL(close_range)(first, BROKER - 1, flags)) return -1;
    return last > BROKER ? ORIGINAL(close_range)(BROKER + 1, last, flags) : 0;
}

REPLACE(void, closefrom, int first) {
    for (; first <= BROKER; first++) our_close(first);
    ORIGINAL(closefrom)(first);
}
