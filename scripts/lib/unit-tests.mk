# Builds each *_test.c into a program in $(OUT). Run by scripts/test, from the checkout's top.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FLAGS := -std=gnu11 -g -O1 -Wall -Wextra -Wno-unused-parameter -Werror $(SANITIZE) \
	-Isrc -Itests/support/unit -D_GNU_SOURCE -DHAVE_PROFILER_ZLIB
LIBRARIES := -lcmocka -lz -lpthread -lm

TESTS := $(shell find tests -name '*_test.c')
SHARED := $(filter-out %_win32.c,$(shell find tests/support/unit src/base src/os src/model src/redact src/format -name '*.c'))
SHARED_OBJECTS := $(SHARED:%.c=$(OUT)/%.o)
PROGRAMS := $(TESTS:%.c=$(OUT)/%)
THIS_FILE := $(lastword $(MAKEFILE_LIST))

$(PROGRAMS): %: %.o $(SHARED_OBJECTS)
	$(CC) $(SANITIZE) -o $@ $^ $(LIBRARIES)

$(OUT)/%.o: %.c $(THIS_FILE)
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -MMD -MP -c -o $@ $<

-include $(SHARED_OBJECTS:.o=.d) $(PROGRAMS:=.d)
