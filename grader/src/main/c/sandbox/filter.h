/* The system calls that a sandbox refuses. Each function adds rules, and apply_filter puts them in force. */
#pragma once
#include <stdbool.h>

void refuse_unowned_memory(void);
void refuse_addresses(void);
void refuse_reaching_own_user(void);
bool apply_filter(void);
