#include "cache.h"
#include <stdio.h>

int main(void) {
    int ok = cacheable(200) + cacheable(301) + cacheable(404) + cacheable(501) + !cacheable(302) + !cacheable(500);
    printf("status: %d of 6 ok\n", ok);
    return ok != 6;
}
