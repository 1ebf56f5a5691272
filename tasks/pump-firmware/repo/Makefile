CFLAGS = -std=c11 -Os -Wall -Wextra -Werror
SOURCES = src/crc.c src/dose.c

check: build/selftest
	./build/selftest
	sh tools/audit.sh

build/selftest: $(SOURCES) test/selftest.c
	@mkdir -p build
	gcc $(CFLAGS) -Isrc -o $@ $^

clean:
	rm -rf build

.PHONY: check clean
