#pragma once
#include "log.h"

void watch_buffer(word request, word buffer, int count, word type, bool persistent);
void restart_watches(const word *requests, int count);
void forget_watches(void);
void put_changed(const word *requests, int count);
