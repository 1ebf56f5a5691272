#include "cache.h"
#include <stdio.h>

int main(void) {
    int ok = etag_match("\"v1\"", "\"v1\"") + etag_match("W/\"v1\"", "\"v1\"") +
             !etag_match("\"v1\"", "\"v2\"") + !etag_match(NULL, "\"v1\"");
    printf("match: %d of 4 ok\n", ok);
    return ok != 4;
}
