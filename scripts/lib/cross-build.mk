# Builds the PHP-free code for one platform in $(OUT). Run by scripts/cross-build, from the checkout's top.

OPTIMIZE ?= -O0
WARNINGS := -Wall -Wextra -Wno-unused-parameter -Werror
FLAGS := -std=gnu11 $(OPTIMIZE) $(WARNINGS) -Isrc -D_GNU_SOURCE -DPROFILER_EXTENSION_DIR='"."'
OTHER_SYSTEM := %_win32.c

ifeq ($(PLATFORM),windows)
CC := x86_64-w64-mingw32-gcc
FLAGS += -DHAVE_PROFILER_ZLIB -D__USE_MINGW_ANSI_STDIO -D_FILE_OFFSET_BITS=64 -DWIN32_LEAN_AND_MEAN
LIBRARIES := -static -lz
OTHER_SYSTEM := %_posix.c
EXE := .exe
RESOURCES := $(OUT)/manifest.o
else ifeq ($(PLATFORM),arm64)
# Debian has no zlib for its cross compiler, so this is also the build without one.
CC := aarch64-linux-gnu-gcc
LIBRARIES := -static -lpthread -lm
else
CC := clang
FLAGS += -DHAVE_PROFILER_ZLIB
LIBRARIES := -lz -lpthread -lm
endif

objects_in = $(patsubst %.c,$(OUT)/%.o,$(filter-out $(OTHER_SYSTEM),$(sort $(shell find $(1) -name '*.c'))))

SHARED := $(call objects_in,src/base src/os src/model src/redact src/format)
TOOL := $(call objects_in,src/cli)
TESTS := $(call objects_in,tests/platform)
EXTENSION := $(patsubst $(OUT)/%.o,%.checked,$(call objects_in,src/ext))
PAGE := $(wildcard ui/*.html ui/*.css ui/*.js ui/*/*.*)
THIS_FILE := $(lastword $(MAKEFILE_LIST))

programs: $(OUT)/php-profiler$(EXE) $(OUT)/contracts$(EXE) $(OUT)/php$(EXE)
extension: $(EXTENSION)

$(OUT)/php-profiler$(EXE): $(TOOL) $(OUT)/page_assets.o $(SHARED) $(RESOURCES)
# Without the manifest, as in php.exe: src/os must manage UTF-8 by itself.
$(OUT)/contracts$(EXE): $(filter-out %/stand_in_php.o,$(TESTS)) $(SHARED)
$(OUT)/php$(EXE): $(filter %/stand_in_php.o,$(TESTS)) $(RESOURCES)
$(OUT)/php-profiler$(EXE) $(OUT)/contracts$(EXE) $(OUT)/php$(EXE):
	$(CC) -o $@ $^ $(LIBRARIES)

EXTENSION_FLAGS := $(FLAGS) -I. -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -DCOMPILE_DL_PROFILER -Wno-sign-compare \
	$(PHP_INCLUDES:-I%=-isystem%)

# Parsing PHP's headers for each file would take most of the time. They are made anew each time, since clang
# refuses them after any change to PHP.
$(OUT)/compat.pch:
	$(CC) $(EXTENSION_FLAGS) -x c-header -o $@ src/ext/zend/compat.h

$(EXTENSION): %.checked: %.c $(OUT)/compat.pch
	$(CC) $(EXTENSION_FLAGS) -include-pch $(OUT)/compat.pch -fsyntax-only $<

$(OUT)/%.o: %.c $(THIS_FILE)
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -pipe -MMD -MP -c -o $@ $<

$(OUT)/page_assets.o: ui/embed.awk $(PAGE)
	LC_ALL=C awk -f $< $(PAGE) >$(@:.o=.c)
	$(CC) $(FLAGS) -c -o $@ $(@:.o=.c)

# Resource 1, of type 24, is a program's manifest.
$(OUT)/manifest.o: src/cli/support/system/manifest.xml
	echo '1 24 "$<"' | x86_64-w64-mingw32-windres -O coff -o $@

.PHONY: programs extension $(OUT)/compat.pch $(EXTENSION)
-include $(patsubst %.o,%.d,$(SHARED) $(TOOL) $(TESTS))
