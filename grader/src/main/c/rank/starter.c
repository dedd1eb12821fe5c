/* What mpirun starts for each rank. It starts the rank with the probe preloaded,
 * keeps its output apart from the other ranks', and records how it ended. Then it stays, so that mpirun, which
 * would kill the other ranks or hang, learns nothing: the grader decides when the run is over. */
#define _GNU_SOURCE
#include "record.h"
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/statvfs.h>
#include <sys/un.h>
#include <sys/wait.h>

enum { MOST_WORDS = 4096 };

static struct record record;

static int connect_to(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int server = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    for (int tries = 0; tries < 2000; tries++) {
        if (connect(server, (struct sockaddr *)&address, sizeof address) == 0) return server;
        if (errno != ENOENT) break;
        usleep(2000); /* It is still starting. */
    }
    return -1;
}

/* Hands the fork server this rank's descriptors, folder, arguments and environment. Returns the socket on which
 * it will say how the rank ended, or -1, and then a plain start gives the same result. */
static int ask_fork_server(int argc, char **argv, int descriptors[3]) {
    const char *path = getenv("MPIGRADE_FORK_SERVER");
    int server = path ? connect_to(path) : -1;
    if (server < 0) return -1;
    char *text;
    size_t length;
    FILE *request = open_memstream(&text, &length);
    fprintf(request, "%s%c%d%c", get_current_dir_name(), 0, argc, 0);
    for (char **item = argv; *item; item++) fprintf(request, "%s%c", *item, 0);
    for (char **item = environ; *item; item++) fprintf(request, "%s%c", *item, 0);
    fclose(request);
    _Alignas(struct cmsghdr) char space[CMSG_SPACE(3 * sizeof(int))] = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){text, length}, .msg_iovlen = 1,
                             .msg_control = space, .msg_controllen = sizeof space};
    struct cmsghdr *rights = CMSG_FIRSTHDR(&message);
    *rights = (struct cmsghdr){.cmsg_len = CMSG_LEN(3 * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), descriptors, 3 * sizeof(int));
    char accepted;
    bool sent = sendmsg(server, &message, MSG_NOSIGNAL) == (ssize_t)length && shutdown(server, SHUT_WR) == 0;
    return sent && read(server, &accepted, 1) == 1 ? server : -1;
}

/* Returns a descriptor that is readable when the rank may have ended. */
static int start_plainly(char **argv, int descriptors[3], pid_t *rank) {
    sigset_t child, before;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, &before);
    if ((*rank = fork()) < 0) perror("cannot start the rank"), exit(1);
    if (*rank > 0) return signalfd(-1, &child, 0);
    sigprocmask(SIG_SETMASK, &before, NULL);
    dup2(descriptors[1], 1), dup2(descriptors[2], 2);
    execv(argv[0], argv);
    record.header->started = 0;
    perror(argv[0]);
    _exit(127);
}

/* Output past the limit is counted and dropped. */
static bool copy_output(int stream, int pipe) {
    static char dropped[1 << 16];
    word kept = record.header->printed[stream], room = record.output_bytes - kept;
    ssize_t length = room > 0 ? read(pipe, record.output[stream] + kept, room) : read(pipe, dropped, sizeof dropped);
    if (length > 0) record.header->printed[stream] = kept + length;
    return length > 0 && room > 0;
}

static void note_full_disk(void) {
    const char *folders[] = {".", getenv("MPIGRADE_SHARED_MEMORY")};
    struct statvfs disk;
    for (int i = 0; i < 2; i++)
        if (folders[i] && statvfs(folders[i], &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail == 0)
            record.header->disk_full = 1;
}

static bool has_ended(int news, pid_t rank) {
    word ending[2] = {SIGKILL, 0};
    if (rank > 0) {
        struct signalfd_siginfo info;
        struct rusage usage;
        int status;
        if (read(news, &info, sizeof info) < 0 || wait4(rank, &status, WNOHANG, &usage) != rank) return false;
        ending[0] = status, ending[1] = usage.ru_maxrss;
    } else if (read(news, ending, sizeof ending) < 0) {
        perror("lost the fork server");
    }
    record.header->wait_status = ending[0];
    record.header->peak_kibibytes = ending[1];
    return true;
}

/* The rank's command comes in the environment, where mpirun does not take its words for options. */
static int read_command(char **argv) {
    char name[32];
    for (int argc = 0;; argc++) {
        snprintf(name, sizeof name, "MPIGRADE_WORD_%d", argc);
        if (!(argv[argc] = argc < MOST_WORDS ? getenv(name) : NULL)) return argc;
    }
}

int main(void) {
    char *argv[MOST_WORDS + 1];
    int argc = read_command(argv), out[2], err[2];
    record = open_record();
    if (argc == 0 || !record.header || pipe2(out, O_CLOEXEC) || pipe2(err, O_CLOEXEC))
        return perror("cannot prepare the rank"), 1;
    fcntl(out[0], F_SETFL, O_NONBLOCK), fcntl(err[0], F_SETFL, O_NONBLOCK);
    setenv("LD_PRELOAD", getenv("MPIGRADE_PROBE"), 1);
    record.header->started = 1;

    pid_t rank = 0;
    int descriptors[] = {0, out[1], err[1]};
    int news = ask_fork_server(argc, argv, descriptors);
    if (news < 0) news = start_plainly(argv, descriptors, &rank);
    struct pollfd events[] = {{out[0], POLLIN, 0}, {err[0], POLLIN, 0}, {news, POLLIN, 0}};
    do {
        if (poll(events, 3, 200) == 0) note_full_disk();
        for (int stream = 0; stream < 2; stream++)
            if (events[stream].revents) copy_output(stream, events[stream].fd);
    } while (!(events[2].revents && has_ended(news, rank)));
    while (copy_output(0, out[0]) || copy_output(1, err[0])) {}
    note_full_disk();
    __sync_synchronize();
    record.header->ended = 1;
    for (;;) pause();
}
