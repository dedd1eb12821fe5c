#pragma once
#include "log.h"

void put_inputs(const char *codes, word *arguments);
bool put_outputs(const char *codes, word *arguments);
