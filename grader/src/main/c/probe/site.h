/* A site is a code address, or a file name's hash and a line; 0 if unknown. */
#pragma once
#include "log.h"

/* The program is compiled: C, C++ or Fortran. */
extern bool native;

/* Only if it follows from the caller's address. */
word cheap_site(void *caller);
word find_site(void);
/* Records where the rank is as it fails. */
void note_last_sites(void);
