// board SEED ROWS COLS STEPS: prints the input of a run, a random board on which about a third of the cells live.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
    if (argc != 5) {
        fputs("Give ROWS, COLS and STEPS as the generatorArguments.\n", stderr);
        return 2;
    }
    uint64_t state = strtoull(argv[1], NULL, 10);
    int rows = atoi(argv[2]), cols = atoi(argv[3]);
    printf("%d %d %s\n", rows, cols, argv[4]);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < cols; x++) {
            // Unlike rand(), this gives the same board on every machine.
            state = state * 6364136223846793005u + 1442695040888963407u;
            putchar((state >> 33) % 3 == 0 ? '#' : '.');
        }
        putchar('\n');
    }
    return 0;
}
