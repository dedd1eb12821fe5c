#define _GNU_SOURCE
#include "landlock.h"
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

/* From linux/landlock.h, which is often older than the kernel in use, or absent. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, PATH_BENEATH = 1, SCOPE_SIGNAL = 2 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    ALL_OF_VERSION_1 = (1 << 13) - 1,
    MOVE_BETWEEN_FOLDERS = 1 << 13,
    TRUNCATE = 1 << 14
};

static struct { uint64_t files, network, scopes; } forbidden;
static int ruleset = -1;

int landlock_version(void) {
    long version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    return version > 0 ? version : 0;
}

bool begin_landlock(int version) {
    forbidden.files = ALL_OF_VERSION_1 | (version >= 2 ? MOVE_BETWEEN_FOLDERS : 0) | (version >= 3 ? TRUNCATE : 0);
    forbidden.scopes = version >= 6 ? SCOPE_SIGNAL : 0;
    return (ruleset = syscall(CREATE_RULESET, &forbidden, sizeof forbidden, 0)) >= 0;
}

bool allow_path(const char *path, bool writing) {
    struct __attribute__((packed)) { uint64_t allowed; int32_t file; } rule = {
        writing ? forbidden.files : EXECUTE | READ_FILE | READ_FOLDER, open(path, O_PATH | O_CLOEXEC)};
    struct stat status;
    if (rule.file < 0) return errno == ENOENT || errno == EACCES;
    if (fstat(rule.file, &status) || !S_ISDIR(status.st_mode)) rule.allowed &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    bool added = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
    close(rule.file);
    return added;
}

bool apply_landlock(void) {
    return ruleset < 0 || syscall(RESTRICT_SELF, ruleset, 0) == 0;
}
