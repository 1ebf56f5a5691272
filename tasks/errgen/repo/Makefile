CFLAGS = -std=c11 -Wall -Wextra -Werror

errlookup: main.c gen/errors.c
	cc $(CFLAGS) -o $@ main.c gen/errors.c

gen/errors.c: errors.tsv errgen.awk
	mkdir -p gen
	awk -f errgen.awk errors.tsv > $@

check: errlookup
	sh check.sh

clean:
	rm -rf errlookup gen

.PHONY: check clean
