/* private.so is preloaded where there are no namespaces. It gives programs what those would: a loopback and a /tmp of
 * their own. It protects nothing: a program that goes around it meets the filter and Landlock. */
#pragma once
#include "broker.h"
#include <dlfcn.h>
#include <errno.h>
#include <unistd.h>

/* Defines the C library's function `name` under another name in C, since its headers declare many in special ways. */
#define REPLACE(type, name, ...)                                                        \
    __attribute__((visibility("default"))) type our_##name(__VA_ARGS__) __asm__(#name); \
    type our_##name(__VA_ARGS__)

/* The function that REPLACE has taken the place of. */
#define ORIGINAL(name)                                       \
    ({                                                       \
        static void *found;                                  \
        if (!found) found = dlsym(RTLD_NEXT, #name);         \
        (__typeof__(&our_##name))found;                      \
    })

static inline int fail(int error) {
    errno = error;
    return -1;
}

/* `ends` is a new pair of sockets, of which this closes the second. Returns the answer, or -1 with errno set. */
static inline long ask_broker(enum request request, long value, int ends[2], int *descriptor) {
    struct message message = {request, value};
    bool done;
    do errno = 0, done = send_message(BROKER, message, ends[1], 0);
    while (errno == EINTR);
    close(ends[1]);
    if (!done) return fail(EACCES);
    do errno = 0, done = receive_message(ends[0], &message, descriptor, MSG_CMSG_CLOEXEC);
    while (errno == EINTR);
    return !done ? fail(EACCES) : message.value < 0 ? fail(-message.value) : message.value;
}

static inline int make_pair(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends);
}
