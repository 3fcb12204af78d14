#include "ext/capture/native/stub_table.h"

#include "ext/config/log.h"
#include "base/escape.h"
#include "os/descriptor.h"
#include "os/process.h"

#include <pthread.h>

/* A stub and its twin. */
#define FUNCTIONS_PER_BLOCK (STUBS_PER_BLOCK / 2)
#define BYTES_PER_FUNCTION ((size_t) 2 * STUB_BYTES)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* A function's id here is the number of its stub. */
static symbol_table known;
static vector blocks;
static bool out_of_stubs;

static uint32_t map_pid;
static int map = -1;
static uint32_t mapped_count;

void stub_table_lock(void)
{
	pthread_mutex_lock(&lock);
}

void stub_table_unlock(void)
{
	pthread_mutex_unlock(&lock);
}

void stub_table_startup(void)
{
	symbols_init(&known);
	blocks = VECTOR_OF(const char *);
	out_of_stubs = false;
}

static void close_map(void)
{
	if (map >= 0) {
		close(map);
	}
	map = -1;
	map_pid = mapped_count = 0;
}

void stub_table_shutdown(void)
{
	close_map();
	symbols_free(&known);
	vector_free(&blocks);
}

static const char *address_of(uint32_t function)
{
	return VECTOR_ITEMS(&blocks, const char *)[function / FUNCTIONS_PER_BLOCK] +
		(size_t) (function % FUNCTIONS_PER_BLOCK) * BYTES_PER_FUNCTION;
}

static void write_map_line(uint32_t function)
{
	const function_symbol *symbol = symbols_function(&known, function);
	char buffer[4 * MAXPATHLEN];
	text line = TEXT_IN(buffer);

	text_add_digits(&line, (uintptr_t) address_of(function), 16, 16);
	text_add(&line, " ");
	text_add_digits(&line, BYTES_PER_FUNCTION, 16, 2);
	text_add(&line, " ");
	escape_to_text(&line, escape_cut(symbols_function_name(&known, function), MAXPATHLEN / 2), "");
	if (symbol->line) {
		text_add(&line, " [");
		escape_to_text(&line, symbols_file_name(&known, symbol->file), "");
		text_add(&line, ":");
		text_add_number(&line, symbol->line);
		text_add(&line, "]");
	}
	buffer[line.length] = '\n';
	/* Unbuffered, so that the map is whole however the process ends. */
	descriptor_append(map, buffer, line.length + 1);
}

static void write_new_map_lines(void)
{
	for (; map >= 0 && mapped_count < known.functions.count &&
		 mapped_count / FUNCTIONS_PER_BLOCK < blocks.count;
		 mapped_count++) {
		write_map_line(mapped_count);
	}
}

/* perf looks nowhere but in /tmp. */
void stub_table_claim_map(void)
{
	char path[sizeof("/tmp/perf-4294967295.map")];
	int error = 0;

	stub_table_lock();
	if (map_pid != process_id()) {
		close_map();
		map_pid = process_id();
		snprintf(path, sizeof(path), "/tmp/perf-%u.map", map_pid);
		/* An earlier process may have had this id. O_EXCL follows no link. */
		unlink(path);
		map = descriptor_open(path, O_WRONLY | O_CREAT | O_EXCL);
		error = map < 0 ? errno : 0;
		write_new_map_lines();
	}
	stub_table_unlock();
	if (error) {
		log_problem("cannot create %s, so PHP functions will have no names: %s; make /tmp writable or remove "
					"that file",
			path, strerror(error));
	}
}

static bool provide_stub(uint32_t function)
{
	while (function != SYMBOL_NONE && function / FUNCTIONS_PER_BLOCK >= blocks.count) {
		const char *block = stubs_make_block();

		if (!block || !vector_append(&blocks, &block, 1)) {
			return false;
		}
	}
	return function != SYMBOL_NONE;
}

stub_function stub_table_find(const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	symbol_parts parts = symbols_parts(symbols, function);
	stub_function stub = NULL;
	int error = 0;

	stub_table_lock();
	if (!out_of_stubs) {
		uint32_t file = symbols_add_file(&known, symbols_file_name(symbols, symbol->file));

		/* Its number among namesakes may differ from one request to the next. */
		parts.namesake = 0;

		uint32_t number = symbols_add(&known, &parts, file, symbol->line, symbol->ordinal);

		out_of_stubs = !provide_stub(number);
		error = out_of_stubs ? errno : 0;
		stub = out_of_stubs ? NULL : (stub_function) (uintptr_t) address_of(number);
		write_new_map_lines();
	}
	stub_table_unlock();
	if (error) {
		log_problem(
			"cannot make executable memory, so further PHP functions will have no names: %s; allow it in the "
			"security policy (SELinux's execmem, systemd's MemoryDenyWriteExecute)",
			strerror(error));
	}
	return stub;
}
