#include "format/read/pprof/pruning.h"

#include "base/text.h"
#include "format/read/scan.h"
#include "format/write/stack_walk.h"

#include <ctype.h>

#define LONGEST_TEXT 4096
/* regcomp() doubles what a plus repeats. */
#define MOST_PLUSES 8

#ifdef HAVE_REGCOMP
/* Takes only what means the same to RE2, whose syntax it is, and to regcomp(), and what compiles quickly. */
static bool compile(pprof_pruning *pruning, slice pattern)
{
	char buffer[LONGEST_TEXT + sizeof("^()$")];
	text posix = TEXT_IN(buffer);
	uint32_t pluses = 0;

	if (pattern.length > LONGEST_TEXT) {
		return false;
	}
	text_add(&posix, "^(");
	while (pattern.length) {
		char byte = pattern.bytes[0], next = pattern.length > 1 ? pattern.bytes[1] : 0;

		if (!byte || (byte == '\\' && (!ispunct((unsigned char) next) || strchr("<>`'", next))) ||
			(byte == '{' && (scan_is_digit(next) || next == ',')) ||
			(byte == '+' && ++pluses > MOST_PLUSES)) {
			return false;
		}
		text_add_bytes(&posix, pattern.bytes, byte == '\\' ? 2 : 1);
		if (!scan_literal(&pattern, "(?:")) {
			if (byte == '(' && next == '?') {
				return false;
			}
			scan_skip(&pattern, byte == '\\' ? 2 : 1);
		}
	}
	text_add(&posix, ")$");
	return regcomp(&pruning->patterns[pruning->pattern_count], posix.bytes, REG_EXTENDED | REG_NOSUB) == 0 &&
		++pruning->pattern_count;
}

static bool matches(const pprof_pruning *pruning, uint32_t pattern, const char *name)
{
	return pattern < pruning->pattern_count && regexec(&pruning->patterns[pattern], name, 0, NULL, 0) == 0;
}

void pprof_pruning_free(pprof_pruning *pruning)
{
	while (pruning->pattern_count) {
		regfree(&pruning->patterns[--pruning->pattern_count]);
	}
	vector_free(&pruning->verdicts);
}
#else
#define compile(pruning, pattern) false
#define matches(pruning, pattern, name) false

void pprof_pruning_free(pprof_pruning *pruning)
{
}
#endif

bool pprof_pruning_init(pprof_pruning *pruning, const pprof_file *file)
{
	slice drop = pprof_file_string(file, file->drop_frames),
		  keep = pprof_file_string(file, file->keep_frames);

	*pruning = (pprof_pruning){.verdicts = VECTOR_OF(bool)};
	if (!drop.length || (compile(pruning, drop) && (!keep.length || compile(pruning, keep)))) {
		return true;
	}
	pprof_pruning_free(pruning);
	return false;
}

/* The patterns are for a name without its parameters, and without the dot of PowerPC's symbols. */
static bool is_dropped(const pprof_pruning *pruning, const symbol_table *symbols, uint32_t function)
{
	slice rest = {
		symbols_function_name(symbols, function).bytes, symbols_function(symbols, function)->given_length};
	char buffer[LONGEST_TEXT];
	text name = TEXT_IN(buffer);

	scan_literal(&rest, ".");

	const char *start = rest.bytes;
	while (rest.length) {
		if (!scan_literal(&rest, "(anonymous namespace)") && !scan_literal(&rest, "operator()")) {
			if (rest.bytes[0] == '(') {
				break;
			}
			scan_skip(&rest, 1);
		}
	}
	text_add_bytes(&name, start, (size_t) (rest.bytes - start));
	return matches(pruning, 0, name.bytes) && !matches(pruning, 1, name.bytes);
}

bool pprof_prune(pprof_pruning *pruning, const symbol_table *symbols, vector *stack)
{
	stack_frame *frames = VECTOR_ITEMS(stack, stack_frame);
	bool has_kept_one = false;

	while (pruning->verdicts.count < symbols->functions.count) {
		if (!vector_append(
				&pruning->verdicts, &(bool){is_dropped(pruning, symbols, pruning->verdicts.count)}, 1)) {
			return false;
		}
	}
	/* Frames before the first that is kept stay too, so that no stack becomes empty. */
	for (uint32_t count = stack->count; count > 0; count--) {
		bool drops = VECTOR_ITEMS(&pruning->verdicts, bool)[frames[count - 1].function];

		if (drops && has_kept_one) {
			memmove(frames, frames + count, (stack->count - count) * sizeof(*frames));
			vector_truncate(stack, stack->count - count);
			break;
		}
		has_kept_one |= !drops;
	}
	return true;
}
