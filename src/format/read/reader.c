#include "format/read/reader.h"

#include "format/heap_graph.h"
#include "format/read/cachegrind/header.h"
#include "format/read/input.h"
#include "format/read/phpprof/sections.h"
#include "format/read/scan.h"
#include "format/read/xhprof/entries.h"

#include <stdio.h>

#define SPEEDSCOPE_START "{\"$schema\":\"https://www.speedscope.app/"
#define TRACE_START "{\"otherData\":"
#define UTF8_BOM "\xef\xbb\xbf"

/* The first line that is neither blank nor a comment. */
static slice first_line(slice start, const char *comment)
{
	while (start.length) {
		slice line = scan_until(&start, '\n');

		line.length -= line.length && line.bytes[line.length - 1] == '\r';
		line = scan_trimmed(line);
		if (line.length && !scan_starts_with(line, comment)) {
			return line;
		}
	}
	return start;
}

static bool is_utf16(slice start)
{
	if (scan_starts_with(start, "\xff\xfe") || scan_starts_with(start, "\xfe\xff")) {
		return true;
	}

	const char *b = start.bytes;
	return start.length >= 6 &&
		((b[0] && !b[1] && b[2] && !b[3] && b[4] && !b[5]) ||
			(!b[0] && b[1] && !b[2] && b[3] && !b[4] && b[5]));
}

static bool is_json(slice start)
{
	if (!scan_literal(&start, "{") && !scan_literal(&start, "[")) {
		return false;
	}
	start = first_line(start, "# ");
	return scan_starts_with(start, "\"") || scan_starts_with(start, "{");
}

/* Protocol buffers have no magic number: look for the tag of a field of Profile, and for bytes that text
 * lacks. */
static bool is_pprof(slice start)
{
	unsigned char tag = (unsigned char) start.bytes[0];
	unsigned field = tag >> 3, wire_type = tag & 7;
	bool is_number = field >= 7 && field != 11, is_bytes = field <= 6 || field == 11 || field == 13;

	if (field < 1 || field > 15 || !((wire_type == 0 && is_number) || (wire_type == 2 && is_bytes))) {
		return false;
	}
	for (size_t i = 1; i < start.length && i < 32; i++) {
		if ((unsigned char) start.bytes[i] < ' ' &&
			(!start.bytes[i] || !strchr("\t\r\n\x1b", start.bytes[i]))) {
			return true;
		}
	}
	return false;
}

static bool is_folded(slice line, size_t sniffed_bytes)
{
	size_t count_start = line.length;

	if (memchr(line.bytes, '\0', line.length)) {
		return false;
	}
	while (count_start && strchr("0123456789.,-+eE", line.bytes[count_start - 1])) {
		count_start--;
	}
	if (count_start && scan_is_blank(line.bytes[count_start - 1]) &&
		scan_is_digit(line.bytes[line.length - 1])) {
		return true;
	}
	/* A deep stack's count lies beyond the bytes at hand. */
	return line.length > sniffed_bytes / 2 && memchr(line.bytes, ';', line.length);
}

static bool ends_lines_with_cr(slice start)
{
	return memchr(start.bytes, '\r', start.length - 1) && !memchr(start.bytes, '\n', start.length) &&
		!memchr(start.bytes, '\0', start.length) && !is_pprof(start);
}

static const profile_format *refuse(input *in, const char *cause)
{
	input_refuse(in, cause);
	return NULL;
}

/* Uses up nothing but a BOM. The input has failed unless the result is a format that can be read. */
static const profile_format *format_by_content(loaded_profile *loaded, input *in, size_t sniffed_bytes)
{
	char bom[sizeof(UTF8_BOM) - 1];

	if (phpprof_starts_file(input_peek(in, PHPPROF_MAGIC_BYTES))) {
		return &profile_formats[FORMAT_phpprof];
	}
	if (scan_starts_with(input_peek(in, sizeof(bom)), UTF8_BOM)) {
		input_bytes(in, bom, sizeof(bom));
	}

	slice start = input_peek(in, sniffed_bytes);
	if (start.length < sniffed_bytes && !first_line(start, "# ").length) {
		loaded->cut_off = input_was_cut(in);
		return refuse(
			in, loaded->cut_off ? "the file is cut off before its first line" : "the file is empty");
	}
	if (xhprof_starts_file(start)) {
		return &profile_formats[FORMAT_xhprof];
	}
	if (ends_lines_with_cr(start)) {
		return refuse(in, "the lines end in CR alone; convert them with tr '\\r' '\\n'");
	}
	if (cachegrind_header_starts_file(first_line(start, "#"))) {
		return &profile_formats[FORMAT_cachegrind];
	}
	if (is_utf16(start)) {
		return refuse(in, "the file is UTF-16 text; convert it with iconv -f UTF-16 -t UTF-8");
	}
	if (scan_starts_with(start, HEAP_SNAPSHOT_START)) {
		return refuse(in, "the file is a heap snapshot; read it with php-profiler heap");
	}
	if (is_json(start)) {
		input_refuse(in,
			"the file is JSON, such as speedscope's format, which cannot be read; use phpprof, cachegrind, "
			"pprof or "
			"folded stacks");
		return scan_starts_with(start, SPEEDSCOPE_START) ? &profile_formats[FORMAT_speedscope]
			: scan_starts_with(start, TRACE_START)       ? &profile_formats[FORMAT_trace]
														 : NULL;
	}
	if (is_pprof(start)) {
		return &profile_formats[FORMAT_pprof];
	}
	if (is_folded(first_line(start, "# "), sniffed_bytes) ||
		is_folded(first_line(start, "#"), sniffed_bytes)) {
		return &profile_formats[FORMAT_folded];
	}
	return refuse(in,
		"the file is in none of the formats that can be read: phpprof, cachegrind, pprof, xhprof and folded "
		"stacks");
}

static bool read_by_content(loaded_profile *loaded, input *in, bool only_head)
{
	loaded->format = format_by_content(loaded, in, only_head ? INPUT_HEAD_BYTES : INPUT_BLOCK_BYTES);
	switch (loaded->format ? loaded->format - profile_formats : PROFILE_FORMAT_COUNT) {
		case FORMAT_cachegrind:
			return (only_head ? cachegrind_read_head : cachegrind_read)(loaded, in);
		case FORMAT_phpprof:
			return (only_head ? phpprof_read_head : phpprof_read)(loaded, in);
		case FORMAT_pprof:
			return (only_head ? pprof_read_head : pprof_read)(loaded, in);
		case FORMAT_folded:
			return only_head || folded_read(loaded, in);
		case FORMAT_xhprof:
			return only_head || xhprof_read(loaded, in);
		default:
			return false;
	}
}

const profile_format *profile_peek_format(int fd)
{
	loaded_profile unread = {0};
	input *in = input_open(&unread, fd, INPUT_BLOCK_BYTES, NULL);

	if (!in) {
		return NULL;
	}

	const profile_format *format = format_by_content(&unread, in, INPUT_BLOCK_BYTES);
	input_close(in);
	return format;
}

/* The columns' names say neither which clock was read nor whether it was sampled. The notes do. */
static void refine_metrics(profile *read)
{
	for (metric *next = read->metrics; next < read->metrics + read->metric_count; next++) {
		next->is_sampled |=
			facts_have(&read->facts, FACT_SAMPLES) || facts_have(&read->facts, FACT_INTERVAL_BYTES);
		if (next->kind == METRIC_WALL && facts_have(&read->facts, FACT_CPU_INTERVAL_NS)) {
			next->kind = METRIC_CPU;
		}
	}
}

static bool read_file(loaded_profile *loaded, int fd, read_progress progress, bool only_head)
{
	memset(loaded, 0, sizeof(*loaded));
	symbols_init(&loaded->symbols);
	loaded->labels = loaded->profile.facts = (fact_list) FACT_LIST;

	input *in = input_open(loaded, fd, only_head ? INPUT_HEAD_BYTES : INPUT_BLOCK_BYTES, progress);
	if (!in) {
		snprintf(loaded->error, sizeof(loaded->error), "out of memory");
		return false;
	}

	bool is_read = read_by_content(loaded, in, only_head) && !input_has_failed(in);
	if (is_read && input_has_trailer(in)) {
		facts_set(&loaded->profile.facts,
			fact_named(slice_of("Gzip"), slice_of("the bytes after the last member were ignored")));
	}
	input_close(in);
	if (!is_read) {
		return false;
	}
	loaded->profile.creator = loaded->creator;
	loaded->profile.command = loaded->command;
	loaded->profile.labels = &loaded->labels;
	if (loaded->cut_off) {
		facts_set_text(&loaded->profile.facts, FACT_INCOMPLETE, "the file is cut off");
	}
	if (!loaded->format->is_lossless) {
		refine_metrics(&loaded->profile);
	}
	return true;
}

bool profile_read(loaded_profile *loaded, int fd, read_progress progress)
{
	return read_file(loaded, fd, progress, false);
}

bool profile_read_head(loaded_profile *loaded, int fd)
{
	return read_file(loaded, fd, NULL, true);
}

void loaded_profile_free(loaded_profile *loaded)
{
	profile_free(&loaded->profile);
	call_graph_free(&loaded->reentries);
	facts_free(&loaded->labels);
	symbols_free(&loaded->symbols);
}
