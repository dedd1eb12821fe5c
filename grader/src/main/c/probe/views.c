/* mpi4py gets the memory of every array through PyObject_GetBuffer. That function is part of the python executable,
 * where a preloaded library cannot take it over, so mpi4py's own table of imported functions is changed instead. */
#define _GNU_SOURCE
#include "views.h"
#include <link.h>
#include <stdio.h>
#include <string.h>

#define WEAK __attribute__((weak))

/* Py_buffer, which is part of Python's stable interface. */
struct python_buffer {
    char *start;
    void *object;
    ssize_t bytes, item_bytes;
    int read_only, dimensions;
    char *format;
    ssize_t *shape, *strides, *suboffsets;
    void *internal;
};
enum { WITH_FORMAT_AND_STRIDES = 0x1c, KEPT = 8, MOST_VIEWS = 50000, MOST_OWNERS = 8 };

WEAK int PyObject_GetBuffer(void *, struct python_buffer *, int), PyBuffer_IsContiguous(struct python_buffer *, char);
WEAK void PyBuffer_Release(struct python_buffer *), PyErr_Clear(void), Py_DecRef(void *), Py_IncRef(void *);
WEAK void *PyObject_GetAttrString(void *, const char *);
WEAK extern char _Py_NoneStruct[];

static THREAD_LOCAL struct view views[KEPT];
static THREAD_LOCAL int count;

/* The array that a slice was cut from, or the object behind a memoryview. Gives up its reference to the object. */
static void *owner_of(void *object) {
    for (int i = 0; i < MOST_OWNERS; i++) {
        void *owner = PyObject_GetAttrString(object, "base");
        if (!owner) PyErr_Clear(), owner = PyObject_GetAttrString(object, "obj");
        PyErr_Clear();
        if (!owner || owner == _Py_NoneStruct) return Py_DecRef(owner), object;
        Py_DecRef(object);
        object = owner;
    }
    return object;
}

/* A slice may stand for its start, as a pointer does in C, so the room reaches to the end of its owner. */
static word room_at(void *object, char *start) {
    struct python_buffer whole;
    word room = -1;
    Py_IncRef(object);
    void *owner = owner_of(object);
    if (PyObject_GetBuffer(owner, &whole, WITH_FORMAT_AND_STRIDES) == 0) {
        bool holds_it = whole.start <= start && start <= whole.start + whole.bytes;
        if (holds_it && PyBuffer_IsContiguous(&whole, 'A')) room = whole.start + whole.bytes - start;
        PyBuffer_Release(&whole);
    }
    Py_DecRef(owner);
    return room;
}

static int get_buffer(void *object, struct python_buffer *wanted, int flags) {
    static int seen;
    struct python_buffer full;
    int result = PyObject_GetBuffer(object, wanted, flags);
    if (result != 0 || seen >= MOST_VIEWS) return result;
    seen++;
    struct view *view = &views[count++ % KEPT];
    *view = (struct view){.address = (word)wanted->start, .room = -1};
    if (PyObject_GetBuffer(object, &full, WITH_FORMAT_AND_STRIDES) == 0) {
        bool by_rows = PyBuffer_IsContiguous(&full, 'C'), by_columns = PyBuffer_IsContiguous(&full, 'F');
        view->order = by_rows == by_columns ? 0 : by_rows ? 'C' : 'F';
        view->item_bytes = full.item_bytes;
        snprintf(view->format, sizeof view->format, "%s", full.format ? full.format : "B");
        PyBuffer_Release(&full);
        view->room = room_at(object, wanted->start);
    }
    PyErr_Clear();
    return 0;
}

static void replace_import(const struct dl_phdr_info *library, const ElfW(Dyn) * entries) {
    word table[DT_NUM] = {0};
    for (; entries->d_tag != DT_NULL; entries++)
        if (entries->d_tag < DT_NUM) table[entries->d_tag] = entries->d_un.d_val;
    const int lists[][2] = {{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}};
    for (int list = 0; list < 2; list++) {
        const ElfW(Rela) *imports = (const void *)table[lists[list][0]];
        for (size_t i = 0; i < table[lists[list][1]] / sizeof *imports; i++) {
            const ElfW(Sym) *symbol = (const ElfW(Sym) *)table[DT_SYMTAB] + ELF64_R_SYM(imports[i].r_info);
            if (!symbol->st_name || strcmp((char *)table[DT_STRTAB] + symbol->st_name, "PyObject_GetBuffer") != 0) continue;
            word place = library->dlpi_addr + imports[i].r_offset, page = getpagesize();
            if (mprotect((void *)(place & -page), page, PROT_READ | PROT_WRITE) == 0) *(word *)place = (word)get_buffer;
            return;
        }
    }
}

static int look_at(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    if (!strstr(library->dlpi_name, "/mpi4py/MPI.")) return 0;
    for (int i = 0; i < library->dlpi_phnum; i++)
        if (library->dlpi_phdr[i].p_type == PT_DYNAMIC)
            replace_import(library, (const void *)(library->dlpi_addr + library->dlpi_phdr[i].p_vaddr));
    return 1;
}

void watch_views(void) {
    if (PyObject_GetBuffer) dl_iterate_phdr(look_at, NULL);
}

const struct view *view_at(word address) {
    for (int i = count - 1; i >= 0 && i >= count - KEPT; i--)
        if (views[i % KEPT].address == address) return &views[i % KEPT];
    return NULL;
}

void forget_views(void) { count = 0; }
