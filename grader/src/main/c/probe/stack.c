/* Also notes a segmentation fault that comes from the stack's overflowing. */
#define _GNU_SOURCE
#include "stack.h"
#include "facts.h"
#include "site.h"
#include <signal.h>
#include <sys/resource.h>
#include <unwind.h>

/* A push or a small frame may touch this much below the stack pointer. */
enum { BELOW_POINTER = 1 << 16 };

static word top, most_bytes;
static struct sigaction next_handler;

static bool is_on_stack(word address) { return top - most_bytes <= address && address < top; }

static _Unwind_Reason_Code find_caller(struct _Unwind_Context *frame, void *stack_pointer) {
    if (!cheap_site((void *)_Unwind_GetIP(frame))) return _URC_NO_REASON;
    *(word *)stack_pointer = _Unwind_GetCFA(frame);
    return _URC_END_OF_STACK;
}

bool is_in_returned_frame(word address) {
    static int looks;
    word stack_pointer = 0;
    if (is_on_stack(address) && looks++ < 100) _Unwind_Backtrace(find_caller, &stack_pointer);
    return is_on_stack(stack_pointer) && address < stack_pointer;
}

static word stack_pointer_in(const ucontext_t *context) {
#if defined __x86_64__
    return context->uc_mcontext.gregs[REG_RSP];
#elif defined __aarch64__
    return context->uc_mcontext.sp;
#else
    return (void)context, top;
#endif
}

static void on_fault(int signal, siginfo_t *fault, void *context) {
    word pointer = stack_pointer_in(context), address = (word)fault->si_addr;
    bool is_past_the_end = top - pointer > most_bytes - BELOW_POINTER && gettid() == getpid();
    if (is_past_the_end && pointer - BELOW_POINTER <= address && address < top && attach())
        note_fact("stack overflow\tbytes=%ld\tlimit=%ld", top - pointer, most_bytes);
    next_handler.sa_handler(signal);
}

/* It runs after the constructor of site.c, and puts itself before that one's handler. */
__attribute__((constructor)) static void watch_stack(void) {
    struct rlimit limit;
    if (!native || getrlimit(RLIMIT_STACK, &limit) || limit.rlim_cur == RLIM_INFINITY) return;
    top = (word)__builtin_frame_address(0) + 4096, most_bytes = limit.rlim_cur;
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    sigaction(SIGSEGV, &action, &next_handler);
}
