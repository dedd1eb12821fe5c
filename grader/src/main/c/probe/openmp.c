/* Counts an OpenMP region as if each of its threads had a core. */
#define _GNU_SOURCE
#include "clocks.h"
#include "work.h"
#include <dlfcn.h>
#include <link.h>
#include <string.h>

struct region {
    void (*body)(void *);
    void *data;
    word threads, total, longest;
};

static void run_timed(void *argument) {
    struct region *region = argument;
    word start = thread_time();
    region->body(region->data);
    word used = thread_time() - start, longest = 0;
    __atomic_add_fetch(&region->threads, 1, __ATOMIC_RELAXED);
    __atomic_add_fetch(&region->total, used, __ATOMIC_RELAXED);
    while (used > longest && !__atomic_compare_exchange_n(&region->longest, &longest, used, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
}

/* Threads that take work as they come for it would end together, however this machine happened to share it out.
 * The functions that the program imports tell whether it has such loops. */
static bool shares_work_as_it_goes(void) {
    static int answer = -1;
    if (answer >= 0) return answer;
    const char *names = NULL;
    size_t bytes = 0;
    for (const ElfW(Dyn) *entry = _r_debug.r_map->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB) names = (const char *)entry->d_un.d_ptr;
        if (entry->d_tag == DT_STRSZ) bytes = entry->d_un.d_val;
    }
    answer = memmem(names, bytes, "dynamic_next", 12) || memmem(names, bytes, "guided_next", 11)
                    
             || memmem(names, bytes, "GOMP_task", 9);
    return answer;
}

/* A Python package may have a libgomp of its own, which only it can see. */
static void *real_function(const char *name, void *body) {
    void *real = dlsym(RTLD_NEXT, name);
    Dl_info owner;
    return real || !dladdr(body, &owner) ? real : dlsym(dlopen(owner.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
}

#define REGION_PARAMETERS void (*body)(void *), void *data, word a, word b, word c, word d, word e, word f

static void run_region(const char *name, REGION_PARAMETERS) {
    struct region region = {.body = body, .data = data};
    void (*real)(REGION_PARAMETERS) = (void (*)(REGION_PARAMETERS))real_function(name, (void *)body);
    word start = thread_time();
    real(run_timed, &region, a, b, c, d, e, f);
    word own = thread_time() - start;
    mpigrade_adjust_work((shares_work_as_it_goes() ? region.total / region.threads : region.longest) - own);
    count_helper_time(region.total - own);
}

#define REGION(name) EXPORTED void name(REGION_PARAMETERS) { run_region(#name, body, data, a, b, c, d, e, f); }
REGION(GOMP_parallel)
REGION(GOMP_parallel_sections)
REGION(GOMP_parallel_loop_dynamic)
REGION(GOMP_parallel_loop_guided)
REGION(GOMP_parallel_loop_runtime)
REGION(GOMP_parallel_loop_nonmonotonic_dynamic)
REGION(GOMP_parallel_loop_nonmonotonic_guided)
REGION(GOMP_parallel_loop_maybe_nonmonotonic_runtime)
