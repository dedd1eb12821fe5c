/* A /tmp and a /dev/shm that only this sandbox has: both are the folder that MPIGRADE_TMP names. Also the changes to
 * the sandbox's own files that the filter must refuse, since it cannot tell whose a file is. */
#define _GNU_SOURCE
#include "private.h"
#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>

static char temporary[PATH_MAX / 2];

__attribute__((constructor)) static void find_temporary(void) {
    const char *folder = getenv("MPIGRADE_TMP");
    if (folder) snprintf(temporary, sizeof temporary, "%s", folder);
}

/* A folder that the machine's /tmp really has keeps its place: the sandbox itself may lie in it, or the toolchain. */
static const char *redirect(const char *path, char *room) {
    size_t top = !path || !*temporary ? 0 : !strncmp(path, "/tmp/", 5) ? 5 : !strncmp(path, "/dev/shm/", 9) ? 9 : 0;
    if (!top) return path && *temporary && !strcmp(path, "/tmp") ? temporary : path;
    int error = errno, name = strcspn(path + top, "/");
    snprintf(room, PATH_MAX, "%.*s/", (int)top + name, path);
    bool is_real = name > 0 && syscall(SYS_faccessat, AT_FDCWD, room, F_OK) == 0;
    errno = error;
    return is_real || snprintf(room, PATH_MAX, "%s/%s", temporary, path + top) >= PATH_MAX ? path : room;
}
#define OWN(path) redirect(path, alloca(PATH_MAX))

/* Whatever their types, the other arguments and the result are passed on in the registers that they came in. */
#define PATH_FIRST(name) \
    REPLACE(long, name, const char *path, long b, long c) { return ORIGINAL(name)(OWN(path), b, c); }
#define PATH_SECOND(name) \
    REPLACE(long, name, long a, const char *path, long c, long d, long e) { return ORIGINAL(name)(a, OWN(path), c, d, e); }
#define BOTH_SIZES(kind, name) kind(name) kind(name##64)

BOTH_SIZES(PATH_FIRST, open) BOTH_SIZES(PATH_FIRST, creat) BOTH_SIZES(PATH_FIRST, fopen) BOTH_SIZES(PATH_FIRST, freopen)
BOTH_SIZES(PATH_FIRST, stat) BOTH_SIZES(PATH_FIRST, lstat) BOTH_SIZES(PATH_FIRST, statfs) BOTH_SIZES(PATH_FIRST, truncate)
BOTH_SIZES(PATH_SECOND, openat) BOTH_SIZES(PATH_SECOND, fstatat)
PATH_FIRST(__open_2) PATH_FIRST(__open64_2) PATH_FIRST(access) PATH_FIRST(mkdir) PATH_FIRST(rmdir) PATH_FIRST(chdir)
PATH_FIRST(opendir) PATH_FIRST(unlink) PATH_FIRST(remove) PATH_FIRST(readlink) PATH_FIRST(listxattr) PATH_FIRST(mkfifo)
PATH_FIRST(execv) PATH_FIRST(execve) PATH_SECOND(symlink)
PATH_SECOND(statx) PATH_SECOND(faccessat) PATH_SECOND(mkdirat) PATH_SECOND(unlinkat)

REPLACE(int, rename, const char *from, const char *to) {
    return ORIGINAL(rename)(OWN(from), OWN(to));
}

/* The C library fills in the last six letters of the name. */
#define FROM_TEMPLATE(name)                                                                        \
    REPLACE(int, name, char *template) {                                                           \
        char *own = (char *)OWN(template);                                                         \
        int file = ORIGINAL(name)(own);                                                            \
        if (file >= 0) memmove(strchr(template, 0) - 6, strchr(own, 0) - 6, 6);                    \
        return file;                                                                               \
    }
BOTH_SIZES(FROM_TEMPLATE, mkstemp)

#define NAMELESS(name)                                                           \
    REPLACE(FILE *, name, void) {                                                \
        char path[] = "/tmp/tmpfXXXXXX";                                         \
        int file = our_mkstemp(path);                                            \
        return file < 0 ? NULL : (our_unlink(path, 0, 0), fdopen(file, "w+b"));  \
    }
BOTH_SIZES(NAMELESS, tmpfile)

static const char *shared_file(const char *kind, const char *name, char *room) {
    snprintf(room, PATH_MAX, "/dev/shm/%s%s", kind, name + strspn(name, "/"));
    return room;
}
#define SHARED(kind, name) shared_file(kind, name, alloca(PATH_MAX))

REPLACE(int, shm_open, const char *name, int flags, mode_t mode) {
    return our_open(SHARED("", name), flags | O_CLOEXEC, mode);
}

REPLACE(int, shm_unlink, const char *name) {
    return our_unlink(SHARED("", name), 0, 0);
}

/* MPI_File_open and Python's multiprocessing need these three. */
REPLACE(sem_t *, sem_open, const char *name, int flags, mode_t mode, unsigned value) {
    int file = our_open(SHARED("sem.", name), (flags & (O_CREAT | O_EXCL)) | O_RDWR, mode);
    if (file < 0) return SEM_FAILED;
    /* Several ranks open it at once, and none may wait on it before the first has given it its value. */
    while (flock(file, LOCK_EX) && errno == EINTR) {}
    bool is_new = lseek(file, 0, SEEK_END) == 0 && ftruncate(file, sizeof(sem_t)) == 0;
    sem_t *semaphore = mmap(NULL, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    bool ready = semaphore != MAP_FAILED && !(is_new && sem_init(semaphore, 1, value));
    flock(file, LOCK_UN);
    close(file);
    return ready ? semaphore : SEM_FAILED;
}

REPLACE(int, sem_close, sem_t *semaphore) {
    return munmap(semaphore, sizeof *semaphore);
}

REPLACE(int, sem_unlink, const char *name) {
    return our_unlink(SHARED("sem.", name), 0, 0);
}

/* The linker needs this to make a program executable. */
static int chmod_by_broker(int file, mode_t mode) {
    int ends[2], nothing;
    if (make_pair(ends)) return -1;
    send_message(ends[0], (struct message){0}, file, 0);
    int result = ask_broker(CHMOD, mode, ends, &nothing);
    close(ends[0]);
    return result;
}

REPLACE(int, fchmod, int file, mode_t mode) {
    return ORIGINAL(fchmod)(file, mode) == 0 ? 0 : chmod_by_broker(file, mode);
}

REPLACE(int, fchmodat, int folder, const char *path, mode_t mode, int flags) {
    int result = ORIGINAL(fchmodat)(folder, OWN(path), mode, flags);
    int file = result < 0 ? our_openat(folder, path, O_PATH | O_CLOEXEC, 0, 0) : -1;
    if (file >= 0) result = chmod_by_broker(file, mode), close(file);
    return result;
}

REPLACE(int, chmod, const char *path, mode_t mode) {
    return our_fchmodat(AT_FDCWD, path, mode, 0);
}

/* PMIx gives its files to the user who has them already. */
REPLACE(int, chown, const char *path, uid_t user, gid_t group) {
    bool same = (user == (uid_t)-1 || user == getuid()) && (group == (gid_t)-1 || group == getgid());
    return same ? (int)our_access(path, F_OK, 0) : fail(EPERM);
}

REPLACE(int, utimensat, int folder, const char *path, const struct timespec *times, int flags) {
    int result = ORIGINAL(utimensat)(folder, OWN(path), times, flags);
    int file = result < 0 && errno == EPERM ? our_openat(folder, path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0, 0) : -1;
    if (file >= 0) result = futimens(file, times), close(file);
    return result;
}
