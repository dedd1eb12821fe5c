/* Landlock: a process gives up every file but those that it names, and signals to all but its own descendants. */
#pragma once
#include <stdbool.h>

/* The version that the kernel has, or 0. */
int landlock_version(void);

/* Begins a set of rules with all that this version can forbid. Each of these three returns whether it worked. */
bool begin_landlock(int version);
bool allow_path(const char *path, bool writing);
bool apply_landlock(void);
