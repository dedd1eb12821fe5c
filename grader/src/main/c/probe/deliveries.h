/* Begins and ends the loans of non-blocking and one-sided calls. */
#pragma once
#include "call.h"

void before_lending(const struct call *call, word *arguments);
void after_lending(const struct call *call, word *arguments, bool achieved);
