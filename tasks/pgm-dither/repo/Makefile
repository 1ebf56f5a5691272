CFLAGS = -std=c11 -O1 -Wall -Wextra -Werror

dither: src/main.o vendor/pnm.o
	$(CC) -o $@ $^

check: dither
	@for f in tests/*.pgm; do \
	  ./dither < $$f | cmp -s - $${f%.pgm}.pbm || { echo "FAIL $$f"; exit 1; }; \
	  echo "ok $$f"; \
	done

clean:
	rm -f dither src/*.o vendor/*.o

.PHONY: check clean
