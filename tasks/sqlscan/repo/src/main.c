#include <ctype.h>
#include <stdio.h>
#include "scan.h"

int main(void) {
    static char sql[MAX_INPUT];
    size_t size = fread(sql, 1, sizeof sql - 1, stdin);
    for (int at = 0, end; at < size; at = end) {
        const char *kind = "symbol";
        end = at + 1;
        if (isspace((unsigned char)sql[at])) continue;
        if (isalnum((unsigned char)sql[at])) {
            while (isalnum((unsigned char)sql[end]) || sql[end] == '_') end++;
            kind = is_keyword(sql + at, end - at) ? "keyword" : "word";
        } else if (sql[at] == '\'') {
            while (sql[end] && sql[end] != '\'') end++;
            if (!sql[end++]) return fputs("sqlscan: error: unterminated string\n", stderr), 2;
            kind = "string";
        }
        printf("%s %.*s\n", kind, (int)(end - at), sql + at);
    }
    return 0;
}
