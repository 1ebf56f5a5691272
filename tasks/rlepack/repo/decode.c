#include <stdio.h>

/* Header 0..127: that many plus one literal bytes. 129..255: the next byte, 257 - header times. 128: nothing. */
int decode(const unsigned char *in, size_t n, FILE *out) {
  for (size_t i = 0; i < n;) {
    int h = in[i++];
    if (h < 128) {
      fwrite(in + i, 1, h + 1, out);
      i += h + 1;
    } else if (h > 128) {
      for (int k = 0; k < 257 - h; k++) fputc(in[i], out);
      i++;
    }
  }
  return 0;
}
