/* PMIx leaves Nagle's algorithm on, which stalls the talk between mpirun and a rank for 40 ms. This is part of the
 * probe, and a library of its own for mpirun. */
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((visibility("default"))) int socket(int domain, int type, int protocol) {
    int made = syscall(SYS_socket, domain, type, protocol);
    if (made >= 0 && domain == AF_INET && (type & SOCK_STREAM))
        setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return made;
}
