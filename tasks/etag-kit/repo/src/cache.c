#include "cache.h"
#include <string.h>

static const char *opaque(const char *tag) {
    return strncmp(tag, "W/", 2) == 0 ? tag + 2 : tag;
}

static bool well_formed(const char *tag) {
    const char *s = opaque(tag);
    size_t n = strlen(s);
    for (int i = 1; i + 1 < n; i++)
        if (s[i] == '"' || (unsigned char)s[i] <= ' ') return false;
    return n >= 2 && s[0] == '"' && s[n - 1] == '"';
}

bool etag_match(const char *a, const char *b) {
    if (!a || !b) return false;
    return strcmp(opaque(a), opaque(b)) == 0;
}

bool cacheable(int status) {
    /* TODO */
}
