/* The first process of a sandbox. It runs the grader's shell commands one at a time, ends all that each
 * one started, and ends everything when the grader's pipe closes, so that nothing outlives a killed grader.
 *
 *     warden USER TASKS DATA_BYTES FILE_BYTES [OPTION VALUE]...        (0 means: as it is)
 *     warden landlock                                                  prints the kernel's version of Landlock, or 0
 *
 * The options are for a sandbox without namespaces:
 *     network none       no socket has an address; the warden serves broker.h
 *     user shared        commands run as the grader's user, and must be kept from its files and processes
 *     landlock VERSION   commands reach only the paths that follow, each as `read PATH` or `write PATH`
 *     chmod FOLDER       the broker may change the modes of what is in it
 *
 * It prints "0\n" when it is ready. A request on standard input is a letter, a command and a NUL:
 *     R  run it; the reply is "status leftovers length\n" and the head of its output
 *     S  stop the command that is running
 *     B  start it in the background, to stay until the end
 *     A  hand it standard input and output, and end with it
 */
#define _GNU_SOURCE
#include "broker.h"
#include "filter.h"
#include "landlock.h"
#include "processes.h"
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FAILED = 125, COUNTING_MILLISECONDS = 10, TASKS_OF_OTHERS = 4096 };

static uid_t user;
static long most_tasks, data_bytes, file_bytes;
static bool shares_user;
static int child_ended, nothing, broker = -1;

static void require(bool done, const char *what) {
    if (!done) perror(what), _exit(FAILED);
}

static _Noreturn void finish(void) {
    background = 0;
    end_descendants();
    exit(0);
}

static void lower_limit(int resource, rlim_t value) {
    struct rlimit limit;
    if (value > 0 && getrlimit(resource, &limit) == 0 && value < limit.rlim_max)
        setrlimit(resource, &(struct rlimit){value, value});
}

static pid_t start(const char *command, int input, int output, int errors) {
    pid_t pid = fork();
    if (pid < 0) perror("cannot start a process"), finish();
    if (pid > 0) return pid;
    dup2(input, 0), dup2(output, 1), dup2(errors, 2);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    /* The kernel counts all of a user's tasks together. For a shared user it is only the last bound: see flood. */
    lower_limit(RLIMIT_NPROC, most_tasks + (shares_user ? tasks_on_machine() + TASKS_OF_OTHERS : 0));
    lower_limit(RLIMIT_DATA, data_bytes);
    lower_limit(RLIMIT_FSIZE, file_bytes);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    umask(022);
    require(!user || !(setgroups(0, NULL) || setgid(user) || setuid(user)), "cannot change user");
    /* Root without the right to change user may have other rights. */
    struct __user_cap_header_struct version = {_LINUX_CAPABILITY_VERSION_3, 0};
    require(!shares_user || !syscall(SYS_capset, &version, (struct __user_cap_data_struct[2]){0}), "cannot drop rights");
    require(apply_landlock(), "cannot apply Landlock");
    require(apply_filter() || broker < 0, "cannot apply the seccomp filter"); /* Namespaces isolate without it. */
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    perror("cannot start /bin/sh");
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

/* The sandbox's tasks if they are too many, or else 0. They are counted only when the machine's have grown enough. */
static long flood(void) {
    static long others = -1;
    long all = tasks_on_machine();
    if (others >= 0 && all - others <= most_tasks) return others = all < others ? all : others, 0;
    long own = tasks_below();
    others = all > own ? all - own : 0;
    return own > most_tasks ? own : 0;
}

static void run(const char *command) {
    static char head[1 << 16], rest[1 << 16];
    size_t length = 0;
    int output[2], status = SIGKILL;
    if (pipe2(output, O_CLOEXEC)) finish();
    pid_t pid = start(command, nothing, output[1], output[1]);
    struct pollfd events[] = {{output[0], POLLIN, 0}, {child_ended, POLLIN, 0}, {0, POLLIN, 0}, {broker, POLLIN, 0}};
    long flooded = 0;
    while (poll(events, 4, shares_user ? COUNTING_MILLISECONDS : -1) >= 0) {
        if (shares_user && (flooded = flood())) break;
        if (events[3].revents) answer_request(broker);
        if (events[2].revents && next_request()) break;
        if (events[0].revents && length < sizeof head) length += read(output[0], head + length, sizeof head - length);
        else if (events[0].revents && read(output[0], rest, sizeof rest) < 0) break;
        if (events[1].revents && has_ended(pid, &status)) break;
    }
    long leftovers = end_descendants();
    if (poll(events, 1, 0) > 0) length += read(output[0], head + length, sizeof head - length);
    close(output[0]), close(output[1]);
    printf("%d %ld %zu\n", WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), flooded ? flooded : leftovers, length);
    fwrite(head, 1, length, stdout);
    fflush(stdout);
}

static _Noreturn void attach(const char *command) {
    pid_t pid = start(command, 0, 1, 2);
    struct pollfd events[] = {{child_ended, POLLIN, 0}, {0, 0, 0}};
    while (poll(events, 2, -1) > 0 && !events[1].revents && !has_ended(pid, NULL)) {}
    finish();
}

static void read_option(const char *option, const char *value) {
    if (!strcmp(option, "network")) refuse_addresses(), require((broker = open_broker()) >= 0, "cannot open the broker");
    else if (!strcmp(option, "user")) refuse_reaching_own_user(), shares_user = true;
    else if (!strcmp(option, "landlock")) require(begin_landlock(atoi(value)), "cannot use Landlock");
    else if (!strcmp(option, "chmod")) allow_chmod_below(value);
    else require(allow_path(value, !strcmp(option, "write")), value);
}

int main(int argc, char **argv) {
    if (argc == 2) return printf("%d\n", landlock_version()) < 0;
    if (argc < 5) return FAILED;
    user = atol(argv[1]), most_tasks = atol(argv[2]), data_bytes = atol(argv[3]), file_bytes = atol(argv[4]);
    refuse_unowned_memory();
    for (int i = 5; i + 1 < argc; i += 2) read_option(argv[i], argv[i + 1]);
    setsid(); /* A kill of the grader's whole process group must leave the warden to clear up. */
    /* When the machine runs out of memory, the kernel should pick a submission and not the grader. */
    FILE *badness = fopen("/proc/self/oom_score_adj", "w");
    if (badness) fputs("1000", badness), fclose(badness);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    sigset_t signals;
    sigfillset(&signals);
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
