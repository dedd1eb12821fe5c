#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 5) return 1;
    srand(atoi(argv[1]));
    FILE *file = fopen(argv[3], "wb");
    for (int i = 0; i < atoi(argv[2]); i++) fwrite(&(float){rand() % 2000 / 8.0f - 100}, sizeof(float), 1, file);
    return fclose(file);
}
