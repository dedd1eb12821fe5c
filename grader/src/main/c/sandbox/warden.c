/* The first process of a sandbox. It runs the grader's shell commands one at a time, ends all that each
 * one started, and ends everything when the grader's pipe closes, so that nothing outlives a killed grader.
 *
 *     warden USER TASKS DATA_BYTES FILE_BYTES        (0 means: as it is)
 *
 * It prints "0\n" when it is ready. A request on standard input is a letter, a command and a NUL:
 *     R  run it; the reply is "status leftovers length\n" and the head of its output
 *     S  stop the command that is running
 *     B  start it in the background, to stay until the end
 *     A  hand it standard input and output, and end with it
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PROCESSES = 1 << 17, FAILED = 125 };

static char **settings;
static pid_t background;
static int child_ended, nothing;

static struct process {
    pid_t pid, parent;
    char state;
    bool ours;
} processes[MOST_PROCESSES];

static int by_pid(const void *a, const void *b) {
    return ((const struct process *)a)->pid - ((const struct process *)b)->pid;
}

static size_t list_processes(void) {
    size_t count = 0;
    DIR *proc = opendir("/proc");
    for (struct dirent *entry; proc && count < MOST_PROCESSES && (entry = readdir(proc));) {
        struct process process = {.pid = atoi(entry->d_name)};
        if (process.pid == 0) continue;
        char path[32], stat[128] = "";
        snprintf(path, sizeof path, "/proc/%d/stat", process.pid);
        int file = open(path, O_RDONLY);
        char *after_name = read(file, stat, sizeof stat - 1) > 0 ? strrchr(stat, ')') : NULL;
        if (after_name && sscanf(after_name, ") %c %d", &process.state, &process.parent) == 2)
            processes[count++] = process;
        close(file);
    }
    if (proc) closedir(proc);
    qsort(processes, count, sizeof *processes, by_pid);
    return count;
}

/* Returns how many were still alive. As a subreaper, the warden stays the ancestor of orphans. */
static int kill_descendants(void) {
    size_t count = list_processes();
    pid_t self = getpid();
    int alive = 0;
    for (bool found = true; found;) {
        found = false;
        for (struct process *p = processes; p < processes + count; p++) {
            struct process *parent = bsearch(&(struct process){.pid = p->parent}, processes, count, sizeof *p, by_pid);
            if (p->ours || !(p->parent == self || (parent && parent->ours))) continue;
            p->ours = found = true;
            if (p->pid != background && kill(p->pid, SIGKILL) == 0) alive += p->state != 'Z';
        }
    }
    return alive;
}

/* The dead are reaped last: until then they fill the process limit, which starves a fork bomb. */
static int sweep(void) {
    int leftovers = kill_descendants();
    for (int alive = leftovers; alive > 0; alive = kill_descendants()) usleep(1000);
    for (pid_t pid; (pid = waitpid(-1, NULL, WNOHANG)) > 0;)
        if (pid == background) background = 0;
    return leftovers;
}

static _Noreturn void finish(void) {
    background = 0;
    sweep();
    exit(0);
}

static void lower_limit(int resource, rlim_t value) {
    struct rlimit limit;
    if (value > 0 && getrlimit(resource, &limit) == 0 && value < limit.rlim_max)
        setrlimit(resource, &(struct rlimit){value, value});
}

/* Each of these can hold memory that belongs to no process, and so to no limit. */
static void forbid_unowned_memory(void) {
#define FORBID(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
    struct sock_filter rules[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
                                  FORBID(SYS_mount), FORBID(SYS_memfd_create), FORBID(SYS_shmget),
#ifdef SYS_fsopen
                                  FORBID(SYS_fsopen),
#endif
                                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){sizeof rules / sizeof *rules, rules});
}

static pid_t start(const char *command, int input, int output, int errors) {
    pid_t pid = fork();
    if (pid < 0) finish();
    if (pid > 0) return pid;
    dup2(input, 0), dup2(output, 1), dup2(errors, 2);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    lower_limit(RLIMIT_NPROC, atoll(settings[2]));
    lower_limit(RLIMIT_DATA, atoll(settings[3]));
    lower_limit(RLIMIT_FSIZE, atoll(settings[4]));
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    umask(022);
    uid_t user = atoi(settings[1]);
    if (user && (setgroups(0, NULL) || setgid(user) || setuid(user))) perror("cannot change user"), _exit(FAILED);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(FAILED);
}

/* Reads byte by byte, since what follows an A request belongs to its command. */
static char *next_request(void) {
    static char request[1 << 17];
    for (char *c = request; c < request + sizeof request && read(0, c, 1) == 1; c++)
        if (*c == '\0') return request;
    finish();
}

static bool has_ended(pid_t pid, int *status) {
    struct signalfd_siginfo info;
    return read(child_ended, &info, sizeof info) > 0 && waitpid(pid, status, WNOHANG) == pid;
}

static void run(const char *command) {
    static char head[1 << 16], rest[1 << 16];
    size_t length = 0;
    int output[2], status = SIGKILL;
    if (pipe2(output, O_CLOEXEC)) finish();
    pid_t pid = start(command, nothing, output[1], output[1]);
    struct pollfd events[] = {{output[0], POLLIN, 0}, {child_ended, POLLIN, 0}, {0, POLLIN, 0}};
    while (poll(events, 3, -1) > 0) {
        if (events[2].revents && next_request()) break;
        if (events[0].revents && length < sizeof head) length += read(output[0], head + length, sizeof head - length);
        else if (events[0].revents && read(output[0], rest, sizeof rest) < 0) break;
        if (events[1].revents && has_ended(pid, &status)) break;
    }
    int leftovers = sweep();
    if (poll(events, 1, 0) > 0) length += read(output[0], head + length, sizeof head - length);
    close(output[0]), close(output[1]);
    printf("%d %d %zu\n", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), leftovers, length);
    fwrite(head, 1, length, stdout);
    fflush(stdout);
}

static _Noreturn void attach(const char *command) {
    pid_t pid = start(command, 0, 1, 2);
    struct pollfd events[] = {{child_ended, POLLIN, 0}, {0, 0, 0}};
    while (poll(events, 2, -1) > 0 && !events[1].revents && !has_ended(pid, NULL)) {}
    finish();
}

int main(int argc, char **argv) {
    if (argc != 5) return FAILED;
    settings = argv;
    /* When the machine runs out of memory, the kernel should pick a submission and not the grader. */
    FILE *badness = fopen("/proc/self/oom_score_adj", "w");
    if (badness) fputs("1000", badness), fclose(badness);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
    forbid_unowned_memory();
    sigset_t signals;
    sigfillset(&signals); /* Ctrl-C reaches the whole process group; the warden must stay to clear up. */
    sigprocmask(SIG_BLOCK, &signals, NULL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    child_ended = signalfd(-1, &signals, SFD_CLOEXEC);
    nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    puts("0"), fflush(stdout);
    for (;;) {
        char *request = next_request();
        if (*request == 'R') run(request + 1);
        else if (*request == 'B') background = start(request + 1, nothing, nothing, nothing);
        else if (*request == 'A') attach(request + 1);
    }
}
