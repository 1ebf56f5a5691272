#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef STEP
#define STEP 1
#endif

enum { OK, EMPTY, BAD_LINE, BAD_OPTION };

int main(int argc, char **argv) {
    int from = 4, to = 2, step = STEP, lines = 0, got;
    const char *unit = "克";
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc) return BAD_OPTION;
        if (!strcmp(argv[i], "--from")) from = atoi(argv[i + 1]);
        else if (!strcmp(argv[i], "--to")) to = atoi(argv[i + 1]);
        else if (!strcmp(argv[i], "--round")) step = atoi(argv[i + 1]);
        else if (!strcmp(argv[i], "--unit")) unit = argv[i + 1];
        else return BAD_OPTION;
    }
    if (from < 1 || to < 1 || step < 1) return BAD_OPTION;

    char name[64];
    double amount;
    while ((got = scanf("%63s %lf", name, &amount)) == 2) {
        printf("%s %d%s\n", name, (int)(amount * to / from / step + 0.5) * step, unit);
        lines++;
    }
    return got != EOF ? BAD_LINE : lines ? OK : EMPTY;
}
