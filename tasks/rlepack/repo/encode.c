#include <stdio.h>

void encode(const unsigned char *in, size_t n, FILE *out) {
  for (size_t i = 0; i < n; i++) {
    fputc(0, out);
    fputc(in[i], out);
  }
}
