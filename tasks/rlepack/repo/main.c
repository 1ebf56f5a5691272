#include <stdio.h>

void encode(const unsigned char *in, size_t n, FILE *out);
int decode(const unsigned char *in, size_t n, FILE *out);

int main(int argc, char **argv) {
  static unsigned char in[1 << 20];
  if (argc != 2) return 64;
  size_t n = fread(in, 1, sizeof in, stdin);
  if (argv[1][0] == 'd') return decode(in, n, stdout);
  encode(in, n, stdout);
  return 0;
}
