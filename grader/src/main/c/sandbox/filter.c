#define _GNU_SOURCE
#include "filter.h"
#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#if defined __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined __aarch64__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#elif defined __powerpc64__ && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define ARCHITECTURE AUDIT_ARCH_PPC64LE
#elif defined __riscv && __riscv_xlen == 64
#define ARCHITECTURE AUDIT_ARCH_RISCV64
#else
#error "The sandbox needs a 64-bit little-endian processor, such as x86-64 or arm64."
#endif

/* Calls since Linux 5.1 have one number on all these processors, and older headers lack their names. */
enum { IO_URING_SETUP = 425, FSOPEN = 430, MEMFD_SECRET = 447, FCHMODAT2 = 452, X32_CALLS = 0x40000000 };

#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)
#define LOAD_CALL LOAD(offsetof(struct seccomp_data, nr))
#define SKIP(test, value, if_true, if_false) BPF_JUMP(BPF_JMP | test | BPF_K, value, if_true, if_false)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define ADD(...) add((struct sock_filter[]){__VA_ARGS__}, sizeof((struct sock_filter[]){__VA_ARGS__}) / sizeof *rules)
#define REFUSE(error, ...) refuse((int[]){__VA_ARGS__, -1}, error)
#define ARGUMENT(index) offsetof(struct seccomp_data, args[index])

/* A 32-bit call has another number than its 64-bit twin, and would pass every rule. */
static struct sock_filter rules[512] = {
    LOAD(offsetof(struct seccomp_data, arch)), SKIP(BPF_JEQ, ARCHITECTURE, 1, 0), FAIL(ENOSYS),
    LOAD_CALL, SKIP(BPF_JGE, X32_CALLS, 0, 1), FAIL(ENOSYS)};
static unsigned short length = 6;

static void add(const struct sock_filter *more, size_t count) {
    while (count--) rules[length++] = *more++;
}

static void refuse(const int *calls, int error) {
    for (; *calls >= 0; calls++) ADD(SKIP(BPF_JEQ, *calls, 0, 1), FAIL(error));
}

/* A filter reads 32 bits at a time: `offset` is that of an argument's low half, or 4 more for its high half. */
static void refuse_unless(int call, size_t offset, unsigned mask, unsigned value) {
    ADD(SKIP(BPF_JEQ, call, 0, 5), LOAD(offset), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, mask),
        SKIP(BPF_JEQ, value, 1, 0), FAIL(EPERM), LOAD_CALL);
}

/* Each of these can hold memory that belongs to no process, and so to no limit. */
void refuse_unowned_memory(void) {
    REFUSE(EPERM, SYS_mount, FSOPEN, SYS_memfd_create, MEMFD_SECRET, SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open);
    /* What goes through io_uring passes no filter. Keys would outlive the run. */
    REFUSE(EPERM, IO_URING_SETUP, SYS_add_key, SYS_request_key, SYS_keyctl);
}

/* For a sandbox without namespaces. A filter cannot read an address, so no socket that could use one is made: only
 * pairs of streams, which are connected to each other for good. See private_sockets.c for what MPI gets. */
void refuse_addresses(void) {
    REFUSE(EACCES, SYS_socket, SYS_connect, SYS_bind, SYS_listen);
#ifdef SYS_socketcall
    REFUSE(EACCES, SYS_socketcall, SYS_ipc);
#endif
    refuse_unless(SYS_socketpair, ARGUMENT(0), ~0u, AF_UNIX);
    refuse_unless(SYS_socketpair, ARGUMENT(1), 0xf & ~(SOCK_STREAM ^ SOCK_SEQPACKET), SOCK_STREAM);
    /* Other programs' System V objects are reached by number. */
    REFUSE(EPERM, SYS_shmat, SYS_shmctl, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semop, SYS_semtimedop, SYS_semctl,
           SYS_mq_unlink);
    /* Landlock would let the first tell the names in a hidden folder. The second fills a disk between two looks. */
    REFUSE(EPERM, SYS_inotify_add_watch, SYS_fanotify_init);
    REFUSE(EOPNOTSUPP, SYS_fallocate);
}

/* For a sandbox that runs as the grader's user: what Landlock leaves open of that user's files and processes. */
void refuse_reaching_own_user(void) {
    REFUSE(EPERM, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
           SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SYS_ioprio_set);
#ifdef SYS_chmod /* arm64 has only the forms above. */
    REFUSE(EPERM, SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat);
#endif
    refuse_unless(SYS_utimensat, ARGUMENT(1), ~0u, 0);
    refuse_unless(SYS_utimensat, ARGUMENT(1) + 4, ~0u, 0);
    int on_a_process[] = {SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr};
    for (size_t i = 0; i < sizeof on_a_process / sizeof *on_a_process; i++)
        refuse_unless(on_a_process[i], ARGUMENT(0), ~0u, 0); /* 0 is the caller itself. */
    refuse_unless(SYS_setpriority, ARGUMENT(0), ~0u, PRIO_PROCESS);
    refuse_unless(SYS_setpriority, ARGUMENT(1), ~0u, 0);
    /* Newer calls include more such forms. The C library does without them, as on an older kernel. */
    ADD(SKIP(BPF_JGE, FCHMODAT2, 0, 1), FAIL(ENOSYS));
}

bool apply_filter(void) {
    ADD(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){length, rules}) == 0;
}
