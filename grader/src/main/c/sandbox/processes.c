#define _GNU_SOURCE
#include "processes.h"
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PROCESSES = 1 << 17 };

pid_t background;

static struct process {
    pid_t pid, parent;
    int threads;
    char state;
    bool ours;
} processes[MOST_PROCESSES];

static int by_pid(const void *a, const void *b) {
    return ((const struct process *)a)->pid - ((const struct process *)b)->pid;
}

static bool read_process(struct process *process) {
    char path[32], stat[512] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", process->pid);
    int file = open(path, O_RDONLY);
    char *after_name = read(file, stat, sizeof stat - 1) > 0 ? strrchr(stat, ')') : NULL;
    close(file);
    const char *format = ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %d";
    return after_name && sscanf(after_name, format, &process->state, &process->parent, &process->threads) == 3;
}

/* Lists the machine's processes, marks those below the warden as ours, and returns the end of the list. */
static struct process *list_processes(void) {
    size_t count = 0;
    DIR *proc = opendir("/proc");
    for (struct dirent *entry; proc && count < MOST_PROCESSES && (entry = readdir(proc));) {
        processes[count] = (struct process){.pid = atoi(entry->d_name)};
        count += processes[count].pid > 0 && read_process(&processes[count]);
    }
    if (proc) closedir(proc);
    qsort(processes, count, sizeof *processes, by_pid);
    pid_t self = getpid();
    for (bool found = true; found;) {
        found = false;
        for (struct process *p = processes; p < processes + count; p++) {
            struct process *parent = bsearch(&(struct process){.pid = p->parent}, processes, count, sizeof *p, by_pid);
            if (!p->ours && (p->parent == self || (parent && parent->ours))) p->ours = found = true;
        }
    }
    return processes + count;
}

static int kill_descendants(void) {
    int alive = 0;
    for (struct process *p = processes, *end = list_processes(); p < end; p++)
        if (p->ours && p->pid != background && kill(p->pid, SIGKILL) == 0) alive += p->state != 'Z';
    return alive;
}

/* The dead are reaped last: until then they fill the process limit, which starves a fork bomb. */
int end_descendants(void) {
    int leftovers = kill_descendants();
    for (int alive = leftovers; alive > 0; alive = kill_descendants()) usleep(1000);
    for (pid_t pid; (pid = waitpid(-1, NULL, WNOHANG)) > 0;)
        if (pid == background) background = 0;
    return leftovers;
}

long tasks_below(void) {
    long tasks = 0;
    for (struct process *p = processes, *end = list_processes(); p < end; p++) tasks += p->ours ? p->threads : 0;
    return tasks;
}

long tasks_on_machine(void) {
    long tasks = 0;
    FILE *load = fopen("/proc/loadavg", "re");
    if (load && fscanf(load, "%*s %*s %*s %*d/%ld", &tasks) != 1) tasks = 0;
    if (load) fclose(load);
    return tasks;
}
