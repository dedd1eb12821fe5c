/* Without namespaces, a sandbox asks the warden for what the filter refuses it. Every process inherits the descriptor
 * BROKER. A request goes there together with a socket, on which the answer comes: a number, or minus an errno.
 *
 *     BIND    the socket becomes the queue of connections to the name `value` (0: a free port); answers the name
 *     FIND    the answer comes with the queue of that name
 *     CHMOD   sets the mode `value` on the file whose descriptor waits in the socket, if that is the sandbox's own
 *
 * A name is a port, or PORTS plus the inode of a Unix socket's file. */
#pragma once
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>

enum { BROKER = 200, PORTS = 1 << 16 };
enum request { BIND, FIND, CHMOD };

struct message {
    long request, value;
};

/* Makes BROKER for the warden's children, and returns the descriptor on which their requests arrive. */
int open_broker(void);
void allow_chmod_below(const char *folder);
void answer_request(int requests);

/* `descriptor` goes along unless it is -1. */
static inline bool send_message(int socket, struct message message, int descriptor, int flags) {
    _Alignas(struct cmsghdr) char space[CMSG_SPACE(sizeof(int))] = {0};
    struct msghdr header = {.msg_iov = &(struct iovec){&message, sizeof message}, .msg_iovlen = 1};
    if (descriptor >= 0) {
        header.msg_control = space, header.msg_controllen = sizeof space;
        *CMSG_FIRSTHDR(&header) = (struct cmsghdr){CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
        memcpy(CMSG_DATA(CMSG_FIRSTHDR(&header)), &descriptor, sizeof(int));
    }
    return sendmsg(socket, &header, flags | MSG_NOSIGNAL) == sizeof message;
}

/* `descriptor` is -1 if none came along. */
static inline bool receive_message(int socket, struct message *message, int *descriptor, int flags) {
    _Alignas(struct cmsghdr) char space[CMSG_SPACE(sizeof(int))] = {0};
    struct msghdr header = {.msg_iov = &(struct iovec){message, sizeof *message}, .msg_iovlen = 1,
                            .msg_control = space, .msg_controllen = CMSG_LEN(sizeof(int))};
    ssize_t length = recvmsg(socket, &header, flags);
    struct cmsghdr *rights = length < 0 ? NULL : CMSG_FIRSTHDR(&header);
    *descriptor = -1;
    if (rights && rights->cmsg_type == SCM_RIGHTS) memcpy(descriptor, CMSG_DATA(rights), sizeof(int));
    return length == sizeof *message;
}
