#include <stddef.h>

#define MAX_INPUT 4096

int is_keyword(const char *word, size_t length);
