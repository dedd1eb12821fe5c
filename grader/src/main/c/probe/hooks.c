#include "hooks.h"
#include "samples.h"

void before_call(const struct call *call, word *arguments) {
    take_sample(call, arguments); /* first, while the buffers are as the program left them */
}

void after_call(const struct call *call, word *arguments, bool achieved) {
    if (achieved) follow_sampled_call(call, arguments);
}
