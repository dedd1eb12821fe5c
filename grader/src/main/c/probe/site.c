/* Finds where in the student's program a rank is: a code address for C, C++ and Fortran, and for Python and Java
 * the hash of the file's name and the line. Also notes where a native program crashes or exits. */
#define _GNU_SOURCE
#include "site.h"
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unwind.h>

#define WEAK __attribute__((weak))

/* Programs are linked without PIE, so their own code, and no library, lies below this address. */
static const word END_OF_PROGRAM = 1 << 30;

/* The hash is Java's String.hashCode of the name's bytes. */
static word file_and_line(const char *path, int line) {
    uint32_t hash = 0;
    for (const char *c = path; *c; c++) hash = *c == '/' ? 0 : 31 * hash + (unsigned char)*c;
    return (word)((uint64_t)hash << 32 | (uint32_t)line);
}

WEAK int Py_IsInitialized(void), PyGILState_Ensure(void), PyFrame_GetLineNumber(void *);
WEAK void PyGILState_Release(int), Py_DecRef(void *), *PyEval_GetFrame(void), *PyFrame_GetCode(void *);
WEAK void *PyObject_GetAttrString(void *, const char *);
WEAK const char *PyUnicode_AsUTF8(void *);

static word python_site(void) {
    if (!Py_IsInitialized() || !PyFrame_GetCode) return 0;
    word site = 0;
    int lock = PyGILState_Ensure();
    void *frame = PyEval_GetFrame();
    if (frame) {
        static void *last_code; /* A reference to it is kept, so no other code gets its address. */
        static word last_file;
        void *code = PyFrame_GetCode(frame);
        if (code != last_code) {
            void *name = PyObject_GetAttrString(code, "co_filename");
            const char *path = name ? PyUnicode_AsUTF8(name) : NULL;
            last_file = file_and_line(path ? path : "", 0);
            Py_DecRef(name);
        }
        Py_DecRef(last_code), last_code = code;
        site = last_file | (uint32_t)PyFrame_GetLineNumber(frame);
    }
    PyGILState_Release(lock);
    return site;
}

#if __has_include(<jvmti.h>)
#include <dlfcn.h>
#include <jvmti.h>

static jvmtiEnv *java_tools(void) {
    static jvmtiEnv *tools;
    static bool tried;
    if (tried) return tools;
    tried = true;
    jint (*created)(JavaVM **, jsize, jsize *) = dlsym(RTLD_DEFAULT, "JNI_GetCreatedJavaVMs");
    JavaVM *machine;
    jsize count;
    if (!created || created(&machine, 1, &count) || !count) return NULL;
    if ((*machine)->GetEnv(machine, (void **)&tools, JVMTI_VERSION_1_2)) return tools = NULL;
    (*tools)->AddCapabilities(tools, &(jvmtiCapabilities){.can_get_line_numbers = 1, .can_get_source_file_name = 1});
    return tools;
}

static word java_frame_site(jvmtiEnv *tools, jvmtiFrameInfo frame) {
    jclass class;
    char *signature = NULL, *file = NULL;
    jvmtiLineNumberEntry *lines = NULL;
    jint count, line = 0;
    if (!(*tools)->GetMethodDeclaringClass(tools, frame.method, &class)
        && !(*tools)->GetClassSignature(tools, class, &signature, NULL) && strncmp(signature, "Lmpi/", 5) != 0
        && !(*tools)->GetSourceFileName(tools, class, &file)
        && !(*tools)->GetLineNumberTable(tools, frame.method, &count, &lines))
        for (int i = 0; i < count && lines[i].start_location <= frame.location; i++) line = lines[i].line_number;
    word site = line ? file_and_line(file, line) : 0;
    (*tools)->Deallocate(tools, (void *)signature);
    (*tools)->Deallocate(tools, (void *)file);
    (*tools)->Deallocate(tools, (void *)lines);
    return site;
}

static word remembered_frame_site(jvmtiEnv *tools, jvmtiFrameInfo frame) {
    static struct { jvmtiFrameInfo frame; word site; } known[257];
    if (record.header->blind) return java_frame_site(tools, frame); /* The table is for one thread. */
    size_t at = ((uintptr_t)frame.method * 31 + frame.location) % (sizeof known / sizeof *known);
    if (known[at].frame.method != frame.method || known[at].frame.location != frame.location)
        known[at].frame = frame, known[at].site = java_frame_site(tools, frame);
    return known[at].site;
}

static word java_site(void) {
    jvmtiEnv *tools = java_tools();
    jvmtiFrameInfo frames[6];
    jint count;
    word site = 0;
    if (tools && !(*tools)->GetStackTrace(tools, NULL, 0, 6, frames, &count))
        for (int i = 0; i < count && !site; i++) site = remembered_frame_site(tools, frames[i]);
    return site;
}
#else
static word java_site(void) { return 0; }
#endif

bool native;

struct sites {
    volatile word *next, *end;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *argument) {
    struct sites *sites = argument;
    int exact;
    word address = _Unwind_GetIPInfo(frame, &exact);
    if (address > 0 && address < END_OF_PROGRAM) *sites->next++ = address - !exact;
    return sites->next < sites->end ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void find_sites(volatile word *sites, int count) {
    if (native) _Unwind_Backtrace(add_frame, &(struct sites){sites, sites + count});
    else *sites = Py_IsInitialized ? python_site() : java_site();
}

word cheap_site(void *caller) { return native && (word)caller < END_OF_PROGRAM ? (word)caller - 1 : 0; }

word find_site(void) {
    word site = 0;
    find_sites(&site, 1);
    return site;
}

void note_last_sites(void) {
    int cause = errno;
    if (!attach()) return;
    record.header->last_errno = cause;
    find_sites(record.header->last_sites, LAST_SITES);
}

static void on_crash(int signal) {
    note_last_sites();
    raise(signal);
}

static void on_failing_exit(int status, void *unused) {
    (void)unused;
    if (status != 0) note_last_sites();
}

/* It comes before the other modules' constructors. */
__attribute__((constructor(101))) static void watch_native_program(void) {
    static char stack[1 << 16]; /* The program's own may be what has overflowed. */
    native = getenv("MPIGRADE_NATIVE") != NULL;
    if (!native) return;
    unsetenv("MPIGRADE_NATIVE"); /* It does not hold for what the program starts. */
    setvbuf(stdout, NULL, _IOLBF, 0); /* Or a crash loses what was printed. */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
    on_exit(on_failing_exit, NULL);
}
