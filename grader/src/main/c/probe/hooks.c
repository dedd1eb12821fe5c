#include "hooks.h"

void before_call(const struct call *call, word *arguments) {
    (void)call, (void)arguments;
}

void after_call(const struct call *call, word *arguments, bool achieved) {
    (void)call, (void)arguments, (void)achieved;
}
