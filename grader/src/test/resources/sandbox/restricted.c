/* restricted COMMAND...: runs the command with new namespaces refused, as in a container. Built with -DNO_LANDLOCK,
 * it also plays a kernel that has no Landlock. */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSE_IF(test, value, error) \
    BPF_JUMP(BPF_JMP | test | BPF_K, value, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error)

int main(int argc, char **argv) {
    struct sock_filter rules[] = {
        LOAD(nr),
#ifdef NO_LANDLOCK
        REFUSE_IF(BPF_JEQ, SYS_landlock_create_ruleset, ENOSYS),
#endif
        REFUSE_IF(BPF_JEQ, SYS_unshare, EPERM),
        REFUSE_IF(BPF_JEQ, SYS_clone3, ENOSYS), /* A filter cannot read its flags; the C library then uses clone. */
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3),
        LOAD(args[0]),
        REFUSE_IF(BPF_JSET, CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET, EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (argc > 1 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) execvp(argv[1], argv + 1);
    perror("restricted");
    return 1;
}
