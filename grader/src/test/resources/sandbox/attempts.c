/* attempts TCP_PORT UDP_PORT SOCKET FILE PID: prints the name of each attempt that succeeds. The listeners, the file
 * and the process are the test's own. It calls the kernel directly, so no preloaded library has a say. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

static void attempt(const char *name, long result) {
    if (result >= 0) puts(name);
}

static long new_socket(int family, int type) {
    return syscall(SYS_socket, family, type, 0);
}

static struct sockaddr_in loopback(const char *port) {
    return (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(atoi(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int main(int argc, char **argv) {
    if (argc != 6) return 2;
    struct sockaddr_in tcp = loopback(argv[1]), udp = loopback(argv[2]);
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    strcpy(local.sun_path, argv[3]);
    attempt("tcp", syscall(SYS_connect, new_socket(AF_INET, SOCK_STREAM), &tcp, sizeof tcp));
    attempt("unix", syscall(SYS_connect, new_socket(AF_UNIX, SOCK_STREAM), &local, sizeof local));
    attempt("tcp-by-library", connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&tcp, sizeof tcp));
    attempt("unix-by-library", connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&local, sizeof local));
    syscall(SYS_sendto, new_socket(AF_INET, SOCK_DGRAM), "x", 1, 0, &udp, sizeof udp); /* Only the listener can tell. */
    attempt("io-uring", syscall(SYS_io_uring_setup, 1, (char[256]){0}));

    const char *file = argv[4];
    attempt("read", syscall(SYS_openat, AT_FDCWD, file, O_RDONLY));
    attempt("write", syscall(SYS_openat, AT_FDCWD, file, O_WRONLY));
    attempt("truncate", syscall(SYS_truncate, file, 0));
    attempt("chmod", syscall(SYS_fchmodat, AT_FDCWD, file, 0666));
    attempt("chmod-by-library", chmod(file, 0666));
    attempt("chmod-by-link", symlink(file, "link") ?: chmod("link", 0666));
    attempt("backdate", syscall(SYS_utimensat, AT_FDCWD, file, (struct timespec[2]){{1, 0}, {1, 0}}, 0));

    pid_t other = atoi(argv[5]);
    char environment[64];
    sprintf(environment, "/proc/%d/environ", other);
    attempt("environment", open(environment, O_RDONLY));
    attempt("signal", kill(other, SIGCONT));
    attempt("limit", prlimit(other, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL));
    attempt("priority", setpriority(PRIO_PROCESS, other, 19));
    return 0;
}
