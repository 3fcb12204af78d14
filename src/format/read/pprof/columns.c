#include "format/read/pprof/columns.h"

#include "base/escape.h"
#include "format/metric_names.h"
#include "format/pprof_schema.h"
#include "format/read/unescape.h"

#include <strings.h>

static slice type_part(const pprof_columns *columns, uint32_t position, uint32_t field)
{
	pprof_file *file = columns->file;

	return pprof_file_string(
		file, pprof_file_number(file, pprof_table_entry(&file->sample_types, position), field));
}

/* As pprof compares them: in any case, and in the singular or the plural. */
static bool is_unit(slice spelt, const char *name)
{
	spelt.length -= spelt.length > 2 && (spelt.bytes[spelt.length - 1] | ('a' ^ 'A')) == 's';
	return spelt.length == strlen(name) && strncasecmp(spelt.bytes, name, spelt.length) == 0;
}

static uint64_t nanoseconds_in(slice unit_name)
{
	static const struct {
		const char *name;
		uint64_t ns;
	} units[] = {{"ns", 1}, {"nanosecond", 1}, {"us", 1000}, {"\u03bc", 1000}, {"\u00b5", 1000},
		{"microsecond", 1000}, {"ms", 1000000}, {"millisecond", 1000000}, {"s", 1000000000},
		{"sec", 1000000000}, {"second", 1000000000}, {"minute", 60000000000}, {"hr", 3600000000000},
		{"hour", 3600000000000}};

	for (size_t i = 0; i < sizeof(units) / sizeof(*units); i++) {
		if (is_unit(unit_name, units[i].name)) {
			return units[i].ns;
		}
	}
	return 0;
}

static bool has_metric(const pprof_columns *columns, const metric *wanted)
{
	for (uint32_t i = 0; i < columns->metric_count; i++) {
		if (metrics_share_event(&columns->metrics[i].measured, wanted)) {
			return true;
		}
	}
	return false;
}

static void add_cut(text *name, slice part, size_t longest)
{
	part = escape_cut(part, longest);
	text_add_bytes(name, part.bytes, part.length);
}

static void name_column(
	const pprof_columns *columns, pprof_column *column, slice type, slice unit_name, bool is_ours)
{
	char buffer[METRIC_NAME_BYTES];
	text name = TEXT_IN(buffer);

	if (is_ours && metric_from_pprof(&column->measured, type, unit_name) &&
		column->measured.unit == UNIT_NS) {
		column->unit_ns = 1;
		return;
	}
	column->measured = metric_of(slice_is(type, "cpu") ? METRIC_CPU : METRIC_WALL);
	if (nanoseconds_in(unit_name) && !has_metric(columns, &column->measured)) {
		column->unit_ns = nanoseconds_in(unit_name);
		return;
	}
	unit_name = is_unit(unit_name, "b") || is_unit(unit_name, "byte") ? slice_of("bytes") : unit_name;
	if (metric_from_pprof(&column->measured, type, unit_name) && column->measured.unit != UNIT_NS) {
		return;
	}
	if (is_ours || !unit_name.length || slice_is(unit_name, "count")) {
		add_cut(&name, type.length ? type : slice_of("unnamed"), METRIC_NAME_BYTES - 1);
	} else {
		add_cut(&name, type, METRIC_NAME_BYTES / 2);
		text_add(&name, "_(");
		add_cut(&name, unit_name, METRIC_NAME_BYTES / 2 - sizeof("_()"));
		text_add(&name, ")");
	}
	column->measured = metric_from_event(slice_of(name.bytes));
}

static void add_metric(pprof_columns *columns, uint32_t position, bool is_ours)
{
	slice type = type_part(columns, position, PPROF_TYPE_NAME);
	pprof_column column = {.position = position};
	vector scratch = VECTOR_OF(char);

	if (is_ours && !unescape(&type, "", &scratch)) {
		input_refuse(columns->file->in, "out of memory");
	}
	name_column(columns, &column, type, type_part(columns, position, PPROF_TYPE_UNIT), is_ours);
	vector_free(&scratch);
	if (columns->metric_count == PROFILE_MAX_METRICS || has_metric(columns, &column.measured)) {
		columns->drops_types = true;
	} else {
		columns->metrics[columns->metric_count++] = column;
	}
}

static uint32_t last_named(const pprof_columns *columns, slice name)
{
	for (uint32_t i = columns->file->sample_types.entries.count; i > 0; i--) {
		if (slice_equals(type_part(columns, i - 1, PPROF_TYPE_NAME), name)) {
			return i - 1;
		}
	}
	return PPROF_NO_COLUMN;
}

static bool is_metric(const pprof_columns *columns, uint32_t position)
{
	return position != PPROF_NO_COLUMN && position != columns->calls && position != columns->samples;
}

/* As pprof chooses it: the one that the file names, or else the last. */
static uint32_t default_position(const pprof_columns *columns)
{
	const pprof_file *file = columns->file;
	uint32_t position = last_named(columns, pprof_file_string(file, file->default_sample_type));

	for (uint32_t i = file->sample_types.entries.count; !is_metric(columns, position); i--) {
		position = i - 1;
	}
	return position;
}

bool pprof_columns_choose(pprof_columns *columns, pprof_file *file, bool is_ours, bool may_have_calls)
{
	uint32_t count = file->sample_types.entries.count;

	*columns = (pprof_columns){.file = file, .calls = PPROF_NO_COLUMN, .samples = PPROF_NO_COLUMN};
	if (!count) {
		return input_refuse(file->in,
			file->cut_off ? "the pprof data is cut off before its sample types"
						  : "the pprof data has no sample type");
	}
	if (count > READ_MAX_EVENTS) {
		return input_fail(file->in, "the file has more sample types than the limit of %d", READ_MAX_EVENTS);
	}
	if (may_have_calls && count > 1) {
		columns->calls = last_named(columns, slice_of(PPROF_CALLS_TYPE));
	}
	if (!is_ours && count > (columns->calls == PPROF_NO_COLUMN ? 1 : 2)) {
		columns->samples = last_named(columns, slice_of("samples"));
	}

	uint32_t first = default_position(columns);
	add_metric(columns, first, is_ours);
	for (uint32_t i = 0; i < count; i++) {
		if (i != first && is_metric(columns, i)) {
			add_metric(columns, i, is_ours);
		}
	}
	return !input_has_failed(file->in);
}

static uint64_t time_units(uint64_t ns)
{
	return (ns + METRIC_TIME_UNIT_NS / 2) / METRIC_TIME_UNIT_NS;
}

bool pprof_columns_convert(pprof_columns *columns, const uint64_t *values, uint64_t *costs)
{
	input *in = columns->file->in;

	for (uint32_t i = 0; i < columns->file->sample_types.entries.count; i++) {
		if (values[i] > INT64_MAX) {
			return input_refuse(in, "a pprof sample is negative, as in a difference of two profiles");
		}
		if (values[i] > READ_MAX_COST - columns->sums[i]) {
			return input_refuse(in, "the samples add up to more than the limit of 2^63 - 1");
		}
		columns->sums[i] += values[i];
	}
	for (uint32_t i = 0; i < columns->metric_count; i++) {
		uint64_t unit_ns = columns->metrics[i].unit_ns, sum = columns->sums[columns->metrics[i].position];

		costs[i] = values[columns->metrics[i].position];
		if (unit_ns && sum > READ_MAX_COST / unit_ns) {
			return input_refuse(in, "the samples add up to more than the limit of 2^63 - 1 nanoseconds");
		}
		if (unit_ns) {
			/* Rounding the sums keeps the total right. */
			costs[i] = time_units(sum * unit_ns) - time_units((sum - costs[i]) * unit_ns);
		}
	}
	return true;
}
