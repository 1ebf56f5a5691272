#include <stdio.h>
#include <stdlib.h>

const char *error_text(int code);

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  const char *text = error_text(atoi(argv[1]));
  if (!text) {
    fprintf(stderr, "error: unknown code %s\n", argv[1]);
    return 3;
  }
  puts(text);
  return 0;
}
