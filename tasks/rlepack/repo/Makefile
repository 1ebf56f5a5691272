CFLAGS = -std=c11 -Wall -Wextra -Werror

rlepack: main.c encode.c decode.c
	$(CC) $(CFLAGS) -o $@ $^

check: rlepack
	@sh check.sh

.PHONY: check
