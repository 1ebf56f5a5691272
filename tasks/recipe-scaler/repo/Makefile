CFLAGS = -std=c11 -Wall
-include kitchen.mk

scale: scale.c
	@$(CC) $(CFLAGS) -o $@ $<

doc-check:
	@for o in $$(grep -o '"--[a-z]*"' scale.c | tr -d '"'); do \
	  grep -qe $$o USAGE.md || { echo "缺少选项 $$o"; exit 1; }; \
	done
	@if grep -nFf banned.txt USAGE.md; then echo "含有禁用词"; exit 1; fi
	@echo "文档检查通过"

.PHONY: doc-check
