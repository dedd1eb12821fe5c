#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int balance[10] = {0}, value, last = 0, ranks = atoi(getenv("RANKS")), used = 0;
    for (FILE *in = fopen("input/stdin", "r"); fscanf(in, "%d", &value) == 1;) balance[value]++;
    for (int rank = 0; rank < ranks; rank++) {
        char path[32];
        snprintf(path, sizeof path, "output/bucket%d.txt", rank);
        int count = 0;
        for (FILE *bucket = fopen(path, "r"); fscanf(bucket, "%d", &value) == 1; last = value, count++) {
            if (value < last || value > 9) return printf("0 %d is out of order.\n", value) < 0;
            balance[value]--;
        }
        used += count > 0;
    }
    for (value = 0; value < 10; value++)
        if (balance[value]) return printf("0 %d is lost or doubled.\n", value) < 0;
    return puts(used == ranks ? "1" : "0.5 The numbers are sorted, but a bucket is empty.") < 0;
}
