#include "cache.h"

int main(void) {
    return etag_match("v1", "v1") || etag_match("\"a b\"", "\"a b\"") || !cacheable(414) || cacheable(201);
}
