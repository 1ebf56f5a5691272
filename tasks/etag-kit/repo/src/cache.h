#include <stdbool.h>

bool etag_match(const char *a, const char *b);
bool cacheable(int status);
