#define _GNU_SOURCE
#include "work.h"
#include "clocks.h"
#include "site.h"
#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>

enum {
    /* Nothing else can have had the core in so short a time. */
    UNINTERRUPTED_NANOS = 3000,
    /* One turn of a loop that only polls; and how much longer a turn can take with cold caches. */
    NATIVE_TURN_NANOS = 400, INTERPRETED_TURN_NANOS = 4000, SLOWEST_TURNS = 30,
    /* What starting or ending may take without being the program's own work. */
    NATIVE_START_NANOS = 5000000, INTERPRETED_START_NANOS = 400000000,
    POLLS_OF_A_LOOP = 16, NEGLIGIBLE_NANOS = 5000000
};

static THREAD_LOCAL word wall_now, used_now, resumed_at, work, last_gap;
static THREAD_LOCAL struct { word count, empty_turns, short_turns_nanos, idle_since, idle_work, readings; } polls;
static word helper_time, finished_at;
static pid_t finished_in;
static bool ending;

/* The thread's own clock is a system call, and the wall clock is not. */
static word used(void) {
    word wall = wall_time();
    used_now = wall - wall_now < UNINTERRUPTED_NANOS ? used_now + (wall - wall_now) : thread_time();
    wall_now = wall;
    return used_now;
}

/* The libraries have started by now, and the program has not. Some network drivers spin for 0.2 s as they load. */
__attribute__((constructor)) static void discount_loading(void) {
    if (native) work -= thread_time();
}

static word beyond_start_up(word nanos) { return nanos - (native ? NATIVE_START_NANOS : INTERPRETED_START_NANOS); }

void pause_work(void) {
    last_gap = used() - resumed_at;
    word turn = native ? NATIVE_TURN_NANOS : INTERPRETED_TURN_NANOS;
    if (resumed_at == 0) work += beyond_start_up(last_gap);
    else if (ending) work += last_gap > INTERPRETED_START_NANOS ? beyond_start_up(last_gap) : 0;
    else if (polls.count == 0 || last_gap > SLOWEST_TURNS * turn) work += last_gap;
    else polls.short_turns_nanos += last_gap, polls.empty_turns += last_gap < turn;
}

void resume_work(void) { resumed_at = used(); }

static bool only_polls(void) { return 2 * polls.empty_turns >= polls.count; }

/* A loop is idle while it reads no clock, and its turns are empty or spent asleep. */
void count_failed_poll(void) {
    polls.count++;
    polls.idle_work += last_gap;
    bool idle = polls.count > POLLS_OF_A_LOOP && polls.readings == clock_readings
                && (only_polls() || polls.idle_work < NEGLIGIBLE_NANOS + (wall_now - polls.idle_since) / 10);
    if (!idle) polls.idle_since = wall_now, polls.idle_work = 0, polls.readings = clock_readings;
    if (polls.count == POLLS_OF_A_LOOP && slot[LENGTH] <= POLL_WORDS) {
        if (!slot[SITE]) slot[SITE] = find_site();
        memcpy(record.probe->poll, slot, slot[LENGTH] * sizeof(word));
    }
    record.header->polling_nanos = wall_now - polls.idle_since;
}

word take_work(void) {
    word taken = work + (only_polls() ? 0 : polls.short_turns_nanos);
    if (polls.count) memset(&polls, 0, sizeof polls), record.header->polling_nanos = 0;
    work = 0;
    return taken > 0 ? taken : 0;
}

void mpigrade_adjust_work(word nanos) { work += nanos; }

void mpigrade_end_work(void) { pause_work(), resume_work(), ending = true; }

void count_helper_time(word nanos) { __atomic_add_fetch(&helper_time, nanos, __ATOMIC_RELAXED); }

static bool read_task_file(const char *task, const char *name, char *text, int bytes) {
    char path[320];
    snprintf(path, sizeof path, "/proc/self/task/%s/%s", task, name);
    FILE *file = fopen(path, "r");
    bool read = file && fgets(text, bytes, file);
    if (file) fclose(file);
    return read;
}

/* The JVM's compilers and collectors, which live as long as it does. */
static word jvm_time(void) {
    static const char *const names[] = {"C1 Comp", "C2 Comp", "GC Thread", "G1 ", "VM ", "Sweeper"};
    word total = 0;
    char name[32], times[96];
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; tasks && (task = readdir(tasks));)
        if (read_task_file(task->d_name, "comm", name, sizeof name))
            for (size_t i = 0; i < sizeof names / sizeof *names; i++)
                if (strstr(name, names[i]) == name && read_task_file(task->d_name, "schedstat", times, sizeof times))
                    total += atoll(times);
    if (tasks) closedir(tasks);
    return total;
}

void finish_work(void) {
    struct rusage children;
    syscall(SYS_getrusage, RUSAGE_CHILDREN, &children);
    word unseen = process_time() - thread_time() - helper_time;
    if (!native && unseen > NEGLIGIBLE_NANOS) unseen -= jvm_time();
    record.header->unseen_work = unseen + children.ru_utime.tv_sec * 1000000000 + children.ru_utime.tv_usec * 1000;
    finished_at = process_time(), finished_in = getpid();
}

__attribute__((destructor)) static void note_last_work(void) {
    if (finished_in == getpid()) record.header->last_work = beyond_start_up(process_time() - finished_at);
}
