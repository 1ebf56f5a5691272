#include <stdio.h>
#include "bayer.h"

int pnm_header(unsigned *width, unsigned *height, int *maxval);

int main(void) {
    unsigned width, height;
    int maxval, grey;
    if (!pnm_header(&width, &height, &maxval)) return 2;
    printf("P1\n%u %u\n", width, height);
    for (int i = 0; i < width * height; i++) {
        if (scanf("%d", &grey) != 1) return 2;
        putchar(grey * 16 / (maxval + 1) <= BAYER[i / width % 4][i % width % 4] ? '1' : '0');
        if (i % width == width - 1) putchar('\n');
    }
    return 0;
}
