#include <stdio.h>

/* The driver makes the particles itself, so the input is the seed alone. */
int main(int argc, char **argv) {
    return argc != 2 || fprintf(fopen("ARGUMENTS", "w"), "-s\n%s\n", argv[1]) < 0;
}
