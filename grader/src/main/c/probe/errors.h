/* Records an MPI error that ends the rank. */
#pragma once
#include "log.h"

int error_class(int code);
void catch_communicator_errors(void);
void catch_window_errors(word window);
