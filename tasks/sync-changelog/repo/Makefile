VERSION = 3.8.0

.PHONY: check
check:
	@awk -f release/lint.awk release/merged.tsv notes/$(VERSION).md
