#include "format/read/phpprof/moments.h"

/* Over a century. */
#define LONGEST_NS 4e18

bool phpprof_read_peak(profile *target, phpprof_section *section)
{
	uint32_t node = fields_number32(&section->payload);

	if (!phpprof_section_check(section, NULL)) {
		return false;
	}
	if (node >= target->tree.nodes.count) {
		return phpprof_section_fail(section, "a node has not been defined");
	}
	target->peak_node = node;
	return true;
}

static bool fits_in_ns(const timeline *run, uint64_t time)
{
	return (double) time * run->unit_ns < LONGEST_NS;
}

static bool is_possible(const timeline *run, uint32_t memory_count)
{
	for (timeline_group group = 0; group < TIMELINE_GROUP_COUNT; group++) {
		if (!fits_in_ns(run, run->least_durations[group])) {
			return false;
		}
	}
	return timeline_exists(run) && fits_in_ns(run, run->end) &&
		(run->responded_at == TIMELINE_NEVER || run->responded_at <= run->end) && run->memory_shift < 64 &&
		memory_count <= TIMELINE_MEMORY_STEPS &&
		(!memory_count || memory_count - 1 <= run->end >> run->memory_shift);
}

bool phpprof_read_timeline(profile *target, phpprof_section *section)
{
	fields *from = &section->payload;
	timeline read = timeline_none();

	if (timeline_exists(&target->timeline)) {
		return phpprof_section_fail(section, "it is there twice");
	}
	read.unit_ns = fields_double(from);
	read.end = fields_number(from);
	read.responded_at = fields_number(from) - 1;
	for (timeline_group group = 0; group < TIMELINE_GROUP_COUNT; group++) {
		read.least_durations[group] = fields_number(from);
	}
	read.memory_shift = fields_number32(from);

	uint32_t memory_count = fields_number32(from);
	if (!phpprof_section_check(section, NULL)) {
		return false;
	}
	if (!is_possible(&read, memory_count)) {
		return phpprof_section_fail(section, "it has an impossible unit, time or count");
	}
	target->timeline = read;
	for (uint32_t i = 0; i < memory_count; i++) {
		uint64_t bytes = fields_number(from);

		if (!phpprof_section_check(section, NULL)) {
			return false;
		}
		if (!VECTOR_PUSH(&target->timeline.memory, bytes)) {
			return input_refuse(section->in, "out of memory");
		}
	}
	return true;
}

bool phpprof_read_call(profile *target, phpprof_section *section)
{
	timeline *run = &target->timeline;
	uint64_t last_end = run->calls.count ? timeline_at(run, run->calls.count - 1)->end : 0;
	uint32_t node = fields_number32(&section->payload);
	uint64_t group = fields_number(&section->payload);
	uint64_t later = fields_number(&section->payload);
	uint64_t duration = fields_number(&section->payload);

	if (!phpprof_section_check(section, NULL)) {
		return false;
	}
	if (node == CALL_TREE_ROOT || node >= target->tree.nodes.count ||
		call_tree_function(&target->tree, node) == SYMBOL_NONE) {
		return phpprof_section_fail(section, "a call's node is not that of a called function");
	}
	if (!timeline_exists(run) || later > run->end - last_end || duration > last_end + later) {
		return phpprof_section_fail(section, "a call lies outside the timeline");
	}
	if (group >= TIMELINE_GROUP_COUNT || ++run->counts[group] > timeline_capacities[group]) {
		return phpprof_section_fail(section, "a call's group is unknown or has too many");
	}

	timeline_call call = {node, (timeline_group) group, last_end + later - duration, last_end + later};
	return VECTOR_PUSH(&run->calls, call) || input_refuse(section->in, "out of memory");
}
