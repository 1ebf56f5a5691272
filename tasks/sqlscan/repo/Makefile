CFLAGS = -std=c11 -Wall -Wextra -Werror

sqlscan: src/main.c src/keywords.c
	$(CC) $(CFLAGS) -o $@ $^

check: sqlscan
	@for f in tests/*.sql; do ./sqlscan < $$f | diff $${f%.sql}.out - || exit 1; echo "ok $$f"; done

clean:
	rm -f sqlscan

.PHONY: check clean
