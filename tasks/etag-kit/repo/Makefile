CFLAGS = -std=c11 -Wall -Wextra -Werror -Isrc
TESTS = $(patsubst tests/%.c,build/%,$(sort $(wildcard tests/*.c)))

check: $(TESTS)
	@for t in $(TESTS); do $$t || exit 1; done

build/%: tests/%.c src/cache.c
	@mkdir -p build
	$(CC) $(CFLAGS) -o $@ $^

clean:
	rm -rf build
