# Builds the fuzzers and the program that writes their seeds into $(OUT). Run by scripts/fuzz.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS := -std=gnu11 -g -O1 $(SANITIZE) -fsanitize=fuzzer-no-link -Isrc -D_GNU_SOURCE -DHAVE_PROFILER_ZLIB
SOURCES := $(wildcard src/profile/*.c src/format/read/*.c) src/os/text.c tests/fuzz/heap_pages.c \
	$(filter-out %/destination.c %/formats.c,$(wildcard src/format/*.c))
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)
DETAIL_OBJECTS := $(patsubst %.c,$(OUT)/%.o,$(wildcard src/detail/*.c) src/os/text.c)

.SECONDARY: $(OBJECTS) $(DETAIL_OBJECTS)

$(OUT)/fuzz-sql: tests/fuzz/sql_shape_fuzzer.c $(DETAIL_OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer -o $@ $^

$(OUT)/fuzz-%: tests/fuzz/reader_fuzzer.c $(OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer $(if $(filter any,$*),,-DFUZZED_READER=$*_read) -o $@ $^ -lz -lm

$(OUT)/write-seeds: tests/fuzz/write_seeds.c $(OBJECTS)
	clang $(FLAGS) -o $@ $^ -lz -lm

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	clang $(FLAGS) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d) $(DETAIL_OBJECTS:.o=.d)
