CFLAGS = -std=c11 -Wall -Wextra -Isrc

.PHONY: test bench
test: build/test
	build/test
bench: build/bench
	build/bench

build/%: tools/%.c src/change.c src/change.h
	@mkdir -p build
	$(CC) $(CFLAGS) -o $@ $< src/change.c
