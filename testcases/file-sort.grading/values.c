// values SEED N IN OUT: writes N floats from -1000 to 1000 to the file IN. One in fifty repeats the one before.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    FILE *file = argc == 5 ? fopen(argv[3], "wb") : NULL;
    if (!file) {
        fputs("Give N, IN and OUT as the arguments.\n", stderr);
        return 2;
    }
    uint64_t state = strtoull(argv[1], NULL, 10);
    float value = 0;
    for (int i = 0; i < atoi(argv[2]); i++) {
        // Unlike rand(), this gives the same values on every machine.
        state = state * 6364136223846793005u + 1442695040888963407u;
        if (i % 50 != 49) {
            value = (float)((int)((state >> 33) % 2000001) - 1000000) / 1000;
        }
        fwrite(&value, sizeof value, 1, file);
    }
    return fclose(file) != 0;
}
