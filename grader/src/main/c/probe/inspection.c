#include "inspection.h"
#include "deliveries.h"
#include "facts.h"
#include "fits.h"
#include "loans.h"
#include "storage.h"
#include "views.h"
#include "windows.h"
#include <stdio.h>

static bool running;

static void lose_block(struct block block) { loans_lose_block(block), windows_lose_block(block); }

void inspect_before(const struct call *call, word *arguments) {
    if (!running || call->kind == QUERY) return;
    note_buffers(call, arguments);
    before_window_call(call, arguments);
    before_lending(call, arguments);
    if (sides_of(call)[0].use || sides_of(call)[1].use) forget_storage();
    if (call->kind == FINALIZE) {
        if (feof(stdin)) note_fact("end of input");
        running = false, on_free = NULL;
    }
}

void inspect_after(const struct call *call, word *arguments, bool achieved) {
    if (call->kind == INIT && achieved) running = true, on_free = lose_block, watch_views();
    if (!running || call->kind == QUERY) return;
    after_lending(call, arguments, achieved);
    if (achieved) after_window_call(call, arguments);
}
