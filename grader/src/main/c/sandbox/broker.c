/* The warden's side of broker.h. Requests come from the submission, so nothing here waits for it or trusts it. */
#define _GNU_SOURCE
#include "broker.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LISTENERS = 2048, MOST_FOLDERS = 16, FIRST_FREE_PORT = 32768, AT_ONCE = MSG_DONTWAIT | MSG_CMSG_CLOEXEC };

static struct listener {
    long name;
    int queue;
} listeners[MOST_LISTENERS];
static size_t listener_count, folder_count;
static const char *folders[MOST_FOLDERS];

int open_broker(void) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) || dup2(ends[1], BROKER) < 0) return -1;
    close(ends[1]);
    return ends[0];
}

void allow_chmod_below(const char *folder) {
    if (folder_count < MOST_FOLDERS) folders[folder_count++] = folder;
}

/* Forgets the listener if its program has closed it. */
static bool is_open(struct listener *listener) {
    if (poll(&(struct pollfd){listener->queue, 0, 0}, 1, 0) == 0) return true;
    close(listener->queue);
    *listener = listeners[--listener_count];
    return false;
}

static int queue_of(long name) {
    for (struct listener *each = listeners; each < listeners + listener_count; each++)
        if (each->name == name) return is_open(each) ? each->queue : -1;
    return -1;
}

static long bind_name(long name, int queue) {
    if (name && queue_of(name) >= 0) return -EADDRINUSE;
    for (size_t i = listener_count; i > 0; i--) is_open(&listeners[i - 1]);
    if (!name)
        for (name = FIRST_FREE_PORT; queue_of(name) >= 0;) name++;
    int kept = listener_count < MOST_LISTENERS ? fcntl(queue, F_DUPFD_CLOEXEC, 0) : -1;
    if (kept < 0) return -ENOBUFS;
    listeners[listener_count++] = (struct listener){name, kept};
    return name;
}

/* The kernel says where the open file lies, so a link or a change of the path misleads nothing. */
static long change_mode(int socket, mode_t mode) {
    struct message unused;
    int file;
    char link[32], path[PATH_MAX] = "";
    receive_message(socket, &unused, &file, AT_ONCE);
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    bool found = readlink(link, path, sizeof path - 1) > 0, own = false;
    for (size_t i = 0; found && i < folder_count; i++)
        own |= strncmp(path, folders[i], strlen(folders[i])) == 0 && path[strlen(folders[i])] == '/';
    long result = !own ? -EPERM : chmod(link, mode & 0777) ? -errno : 0;
    close(file);
    return result;
}

void answer_request(int requests) {
    struct message message;
    int socket, queue = -1;
    if (receive_message(requests, &message, &socket, AT_ONCE) && socket >= 0) {
        if (message.request == BIND) message.value = bind_name(message.value, socket);
        else if (message.request == CHMOD) message.value = change_mode(socket, message.value);
        else message.value = (queue = queue_of(message.value)) < 0 ? -ECONNREFUSED : 0;
        send_message(socket, message, queue, MSG_DONTWAIT);
    }
    close(socket);
}
