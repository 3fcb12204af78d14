# Builds the fuzzers and the programs that write their seeds into $(OUT). Run by scripts/fuzz.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
COVERAGE := -fprofile-instr-generate -fcoverage-mapping
FLAGS := -std=gnu11 -g -O1 $(SANITIZE) $(COVERAGE) -fsanitize=fuzzer-no-link -Isrc -D_GNU_SOURCE \
	-DHAVE_PROFILER_ZLIB -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
SOURCES := $(filter-out %/destination.c src/base/pages_%,$(shell find src/base src/model src/format -name '*.c')) \
	tests/fuzz/heap_pages.c
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)
DETAIL_OBJECTS := $(patsubst %.c,$(OUT)/%.o,$(wildcard src/redact/*.c) src/base/text.c)
HEAP_OBJECTS := $(patsubst %.c,$(OUT)/%.o,$(wildcard src/cli/analysis/heap/*.c) src/cli/support/messages.c \
	src/cli/support/packages.c)
THIS_FILE := $(lastword $(MAKEFILE_LIST))

.SECONDARY: $(OBJECTS) $(HEAP_OBJECTS) $(DETAIL_OBJECTS)

$(OUT)/fuzz-sql: tests/fuzz/sql_shape_fuzzer.c $(DETAIL_OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer -o $@ $^

$(OUT)/fuzz-names: tests/fuzz/names_fuzzer.c $(DETAIL_OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer -o $@ $^

$(OUT)/fuzz-gzip: tests/fuzz/gzip_fuzzer.c $(OUT)/src/format/read/byte_source.o
	clang $(FLAGS) -fsanitize=fuzzer -o $@ $^ -lz

$(OUT)/fuzz-heap: tests/fuzz/heap_fuzzer.c $(OBJECTS) $(HEAP_OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer -o $@ $^ -lz -lm

$(OUT)/fuzz-%: tests/fuzz/reader_fuzzer.c $(OBJECTS)
	clang $(FLAGS) -fsanitize=fuzzer $(if $(filter any,$*),,-DFUZZED_READER=$*_read) -o $@ $^ -lz -lm

$(OUT)/write-seeds: tests/fuzz/write_seeds.c $(OBJECTS)
	clang $(FLAGS) -o $@ $^ -lz -lm

$(OUT)/encode-protobuf: tests/fuzz/encode_protobuf.c $(OBJECTS)
	clang $(FLAGS) -o $@ $^ -lz -lm

$(OUT)/%.o: %.c $(THIS_FILE)
	@mkdir -p $(@D)
	clang $(FLAGS) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d) $(HEAP_OBJECTS:.o=.d) $(DETAIL_OBJECTS:.o=.d)
