#include "hooks.h"
#include "inspection.h"
#include "samples.h"

void before_call(const struct call *call, word *arguments) {
    inspect_before(call, arguments);
    take_sample(call, arguments);
}

void after_call(const struct call *call, word *arguments, bool achieved) {
    inspect_after(call, arguments, achieved);
    if (achieved) follow_sampled_call(call, arguments);
}
