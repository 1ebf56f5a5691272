#include "scan.h"

int is_keyword(const char *word, size_t length) {
    return 0;
}
