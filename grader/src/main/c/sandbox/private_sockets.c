/* A loopback that only this sandbox has. Open MPI's processes talk by TCP; here each connection is a pair of Unix
 * sockets. To connect is to make a pair, and to put one end into the listener's queue, which the broker knows. */
#define _GNU_SOURCE
#include "private.h"
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/stat.h>
#include <sys/un.h>

enum { MOST_DESCRIPTORS = 1 << 14, FIRST_CLIENT_PORT = 49152 };

/* What each descriptor is taken for. The inode tells whether it has been closed, and its number used again. */
static struct pretence {
    ino_t inode;
    int family;
    unsigned short port, peer_port;
    bool peer_gone;
} pretences[MOST_DESCRIPTORS];

static ino_t inode_of(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? status.st_ino : 0;
}

static struct pretence *pretence_of(int socket) {
    struct pretence *found = socket >= 0 && socket < MOST_DESCRIPTORS ? &pretences[socket] : NULL;
    return found && found->inode && found->inode == inode_of(socket) ? found : NULL;
}

static int pretend(int socket, struct pretence pretence) {
    if (socket >= MOST_DESCRIPTORS) return close(socket), fail(EMFILE);
    pretence.inode = inode_of(socket);
    pretences[socket] = pretence;
    return socket;
}

/* Puts `end` in the place of `socket`, whose flags stay. */
static int become(int socket, int end, struct pretence pretence) {
    fcntl(end, F_SETFL, fcntl(socket, F_GETFL));
    dup3(end, socket, fcntl(socket, F_GETFD) & FD_CLOEXEC ? O_CLOEXEC : 0);
    close(end);
    pretend(socket, pretence);
    return 0;
}

/* The broker's name for an address, or -1. */
static long name_of(const struct sockaddr *address, socklen_t length, bool binding) {
    if (address->sa_family == AF_INET) {
        const struct sockaddr_in *internet = (const void *)address;
        in_addr_t host = ntohl(internet->sin_addr.s_addr);
        bool local = host == INADDR_ANY || host >> 24 == IN_LOOPBACKNET;
        return local ? ntohs(internet->sin_port) : fail(binding ? EADDRNOTAVAIL : ENETUNREACH);
    }
    if (address->sa_family != AF_UNIX || length > sizeof(struct sockaddr_un)) return fail(EAFNOSUPPORT);
    struct { struct sockaddr_un address; char terminator; } copy = {0};
    memcpy(&copy.address, address, length);
    const char *path = copy.address.sun_path;
    int file = open(path, O_CLOEXEC | (binding ? O_CREAT | O_EXCL : O_PATH), 0700);
    if (file < 0) return fail(errno == EEXIST ? EADDRINUSE : errno);
    long name = PORTS + (inode_of(file) & 0xffffffffffff);
    close(file);
    return name;
}

static int tell_address(int family, unsigned short port, struct sockaddr *address, socklen_t *length) {
    struct sockaddr_in internet = {family, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    socklen_t needed = family == AF_INET ? sizeof internet : sizeof(sa_family_t);
    if (address) memcpy(address, &internet, *length < needed ? *length : needed), *length = needed;
    return 0;
}

/* Until it is bound or connected, a socket only holds its number. */
REPLACE(int, socket, int family, int type, int protocol __attribute__((unused))) {
    int ends[2];
    if (family != AF_INET && family != AF_UNIX) return fail(EAFNOSUPPORT);
    if (socketpair(AF_UNIX, SOCK_STREAM | (type & (SOCK_CLOEXEC | SOCK_NONBLOCK)), 0, ends)) return -1;
    close(ends[1]);
    bool stream = (type & ~(SOCK_CLOEXEC | SOCK_NONBLOCK)) == SOCK_STREAM;
    return stream ? pretend(ends[0], (struct pretence){.family = family}) : ends[0];
}

REPLACE(int, bind, int socket, const struct sockaddr *address, socklen_t length) {
    int queue[2], nothing;
    long name = pretence_of(socket) ? name_of(address, length, true) : fail(EACCES);
    if (name < 0 || make_pair(queue)) return -1;
    if ((name = ask_broker(BIND, name, queue, &nothing)) < 0) return close(queue[0]), -1;
    return become(socket, queue[0], (struct pretence){.family = address->sa_family, .port = name});
}

REPLACE(int, listen, int socket, int backlog __attribute__((unused))) {
    return pretence_of(socket) ? 0 : fail(EOPNOTSUPP);
}

REPLACE(int, connect, int socket, const struct sockaddr *address, socklen_t length) {
    int ends[2], queue;
    long name = pretence_of(socket) ? name_of(address, length, false) : fail(ENETUNREACH);
    if (name < 0 || make_pair(ends)) return -1;
    long found = ask_broker(FIND, name, ends, &queue);
    close(ends[0]);
    if (found < 0) return -1;
    if (make_pair(ends)) return close(queue), -1;
    unsigned short port = FIRST_CLIENT_PORT + inode_of(ends[0]) % (PORTS - FIRST_CLIENT_PORT);
    bool queued = send_message(queue, (struct message){.value = port}, ends[1], 0);
    close(queue), close(ends[1]);
    if (!queued) return close(ends[0]), fail(errno == EINTR ? EINTR : ECONNREFUSED);
    return become(socket, ends[0], (struct pretence){.family = address->sa_family, .port = port, .peer_port = name});
}

REPLACE(int, accept4, int socket, struct sockaddr *address, socklen_t *length, int flags) {
    struct pretence *listener = pretence_of(socket);
    struct message peer;
    int end;
    errno = EINVAL;
    if (!listener || !receive_message(socket, &peer, &end, flags & SOCK_CLOEXEC ? MSG_CMSG_CLOEXEC : 0)) return -1;
    if (end < 0) return fail(EMFILE);
    if (flags & SOCK_NONBLOCK) fcntl(end, F_SETFL, O_NONBLOCK);
    tell_address(listener->family, peer.value, address, length);
    return pretend(end, (struct pretence){.family = listener->family, .port = listener->port, .peer_port = peer.value});
}

REPLACE(int, accept, int socket, struct sockaddr *address, socklen_t *length) {
    return our_accept4(socket, address, length, 0);
}

REPLACE(int, getsockname, int socket, struct sockaddr *address, socklen_t *length) {
    struct pretence *own = pretence_of(socket);
    return own ? tell_address(own->family, own->port, address, length) : ORIGINAL(getsockname)(socket, address, length);
}

REPLACE(int, getpeername, int socket, struct sockaddr *address, socklen_t *length) {
    struct pretence *own = pretence_of(socket);
    return own ? tell_address(own->family, own->peer_port, address, length) : ORIGINAL(getpeername)(socket, address, length);
}

/* Under TCP, the first write after the peer has closed still succeeds, and MPI_Finalize relies on that. A pair of
 * Unix sockets would raise SIGPIPE at once. */
static ssize_t send_like_tcp(int socket, struct pretence *own, const struct iovec *parts, int count, int flags) {
    ssize_t sent = sendmsg(socket, &(struct msghdr){.msg_iov = (void *)parts, .msg_iovlen = count}, flags | MSG_NOSIGNAL);
    if (sent >= 0 || errno != EPIPE || !own->peer_port || own->peer_gone) return sent;
    own->peer_gone = true;
    for (sent = 0; count > 0; count--) sent += parts[count - 1].iov_len;
    return sent;
}

REPLACE(ssize_t, writev, int socket, const struct iovec *parts, int count) {
    struct pretence *own = pretence_of(socket);
    return own ? send_like_tcp(socket, own, parts, count, 0) : ORIGINAL(writev)(socket, parts, count);
}

REPLACE(ssize_t, write, int socket, void *bytes, size_t length) {
    struct pretence *own = pretence_of(socket);
    return own ? send_like_tcp(socket, own, &(struct iovec){bytes, length}, 1, 0) : ORIGINAL(write)(socket, bytes, length);
}

REPLACE(ssize_t, send, int socket, void *bytes, size_t length, int flags) {
    struct pretence *own = pretence_of(socket);
    return own ? send_like_tcp(socket, own, &(struct iovec){bytes, length}, 1, flags) : ORIGINAL(send)(socket, bytes, length, flags);
}

/* TCP's options mean nothing to a pair of Unix sockets. */
static bool is_for_tcp(int level, int option) {
    return level != SOL_SOCKET || option == SO_REUSEPORT;
}

REPLACE(int, setsockopt, int socket, int level, int option, const void *value, socklen_t length) {
    return is_for_tcp(level, option) ? 0 : ORIGINAL(setsockopt)(socket, level, option, value, length);
}

REPLACE(int, getsockopt, int socket, int level, int option, void *value, socklen_t *length) {
    if (!is_for_tcp(level, option)) return ORIGINAL(getsockopt)(socket, level, option, value, length);
    memset(value, 0, *length);
    return 0;
}
