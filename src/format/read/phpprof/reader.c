/* Reads our own format, which docs/phpprof.md specifies. Nodes keep their numbers. */
#include "format/read/pathless_cap.h"
#include "format/read/phpprof/head.h"
#include "format/read/phpprof/moments.h"
#include "format/read/phpprof/symbols.h"
#include "format/read/read_limits.h"
#include "format/read/saturating.h"
#include "model/columns.h"
#include "model/tree_walk.h"

#include <ctype.h>

typedef struct reader {
	loaded_profile *loaded;
	profile *target;
	phpprof_section section;
	name_intake names;
	vector scratch;
	bool has_root;
	bool is_done;

	uint64_t calls;
	/* The first in the tree's units, the second in the metrics' own. */
	uint64_t tree_sums[PROFILE_MAX_METRICS];
	uint64_t pathless_sums[PROFILE_MAX_METRICS];
} reader;

/* A node or an edge. */
typedef struct entry {
	/* The distance to the parent, or the caller's number. */
	uint32_t origin;
	call_site site;
	uint64_t calls;
	uint64_t costs[2 * PROFILE_MAX_METRICS];
} entry;

static bool fail(const reader *self, const char *cause)
{
	return phpprof_section_fail(&self->section, cause);
}

static bool out_of_memory(const reader *self)
{
	return input_refuse(self->section.in, "out of memory");
}

/* 0, which stands for no function, becomes SYMBOL_NONE. */
static uint32_t id_of(uint32_t function_number)
{
	return function_number - 1;
}

static bool check_function(const reader *self, uint32_t function_number)
{
	return function_number <= self->loaded->symbols.functions.count ||
		fail(self, "a function has not been defined");
}

static bool take_entry(reader *self, entry *next, uint32_t cost_count)
{
	fields *from = &self->section.payload;

	next->origin = fields_number32(from);

	uint32_t function_number = fields_number32(from);
	next->site = call_site_of(id_of(function_number), fields_number32(from));
	next->calls = fields_number(from);
	for (uint32_t i = 0; i < cost_count; i++) {
		next->costs[i] = fields_number(from);
	}
	if (!phpprof_section_check(&self->section, NULL) || !check_function(self, function_number)) {
		return false;
	}
	self->calls = saturating_add(self->calls, next->calls);
	return self->target->tree.nodes.count + self->target->pathless.edges.count < READ_MAX_NODES ||
		input_fail(self->section.in, "the file has more call paths than the limit of %d", READ_MAX_NODES);
}

static bool place_root(reader *self, const entry *next)
{
	if (next->origin || call_site_function(next->site) == SYMBOL_NONE || call_site_line(next->site)) {
		return fail(self, "the first node is not a root");
	}
	call_tree_node(&self->target->tree, CALL_TREE_ROOT)->site = next->site;
	self->has_root = true;
	return true;
}

static bool place_child(reader *self, const entry *next)
{
	call_tree *tree = &self->target->tree;
	uint32_t parent = tree->nodes.count - next->origin;

	if (!next->origin || next->origin > tree->nodes.count) {
		return fail(self, "a node's parent does not come before it");
	}
	if (call_tree_function(tree, parent) == SYMBOL_NONE) {
		return fail(self, "a node's parent is a line, not a function");
	}
	if (call_tree_find(tree, parent, next->site) != CALL_TREE_NONE) {
		return fail(self, "a call path is there twice");
	}
	return call_tree_add(tree, parent, next->site) != CALL_TREE_NONE || out_of_memory(self);
}

static bool read_node(reader *self)
{
	profile *target = self->target;
	entry next;

	if (!take_entry(self, &next, target->metric_count) ||
		!(self->has_root ? place_child(self, &next) : place_root(self, &next))) {
		return false;
	}

	call_node *node = call_tree_node(&target->tree, target->tree.nodes.count - 1);
	node->calls = next.calls;
	for (uint32_t i = 0; i < target->metric_count; i++) {
		node->costs[i] = (int64_t) next.costs[i];
	}
	saturating_add_each(self->tree_sums, next.costs, target->metric_count);
	return true;
}

static bool read_edge(reader *self)
{
	call_graph *graph = &self->target->pathless;
	uint32_t count = graph->edges.count;
	entry next;

	if (!take_entry(self, &next, 2 * graph->metric_count) || !check_function(self, next.origin)) {
		return false;
	}
	if (!self->has_root) {
		return fail(self, "it comes before the nodes");
	}
	if (!next.origin && next.site != call_site_of(profile_root(self->target), 0)) {
		return fail(self, "an edge without a caller does not lead to the root");
	}

	uint32_t number = call_graph_add(graph, id_of(next.origin), next.site);
	if (number != count) {
		return number == CALL_GRAPH_NONE ? out_of_memory(self) : fail(self, "an edge is there twice");
	}

	call_edge *edge = call_graph_edge(graph, number);
	edge->calls = next.calls;
	memcpy(edge->costs, next.costs, 2 * sizeof(uint64_t) * graph->metric_count);
	saturating_add_each(self->pathless_sums, call_edge_self(edge), graph->metric_count);
	return true;
}

static bool read_file(reader *self)
{
	return phpprof_read_file(&self->names, &self->section);
}

static bool read_function(reader *self)
{
	return phpprof_read_function(&self->names, &self->section, &self->scratch);
}

static bool read_call(reader *self)
{
	return phpprof_read_call(self->target, &self->section);
}

static void read_section(reader *self)
{
	static const struct {
		const char *tag;
		bool (*read_entry)(reader *self);
	} lists[] = {
		{PHPPROF_FILES, read_file},
		{PHPPROF_FUNCTIONS, read_function},
		{PHPPROF_NODES, read_node},
		{PHPPROF_EDGES, read_edge},
		{PHPPROF_CALLS, read_call},
	};
	phpprof_section *section = &self->section;

	for (size_t i = 0; i < sizeof(lists) / sizeof(*lists); i++) {
		if (phpprof_section_is(section, lists[i].tag)) {
			while (fields_remain(&section->payload) && lists[i].read_entry(self)) {
			}
			return;
		}
	}
	if (phpprof_section_is(section, PHPPROF_DONE)) {
		self->is_done = !section->is_cut;
	} else if (phpprof_section_is(section, PHPPROF_PEAK)) {
		phpprof_read_peak(self->target, section);
	} else if (phpprof_section_is(section, PHPPROF_TIMELINE)) {
		phpprof_read_timeline(self->target, section);
	} else if (phpprof_section_is(section, PHPPROF_HEAD)) {
		fail(self, "it is there twice");
	} else if (isupper((unsigned char) section->tag[0])) {
		input_fail(section->in, "the section %s needs a later version of php-profiler", section->tag);
	}
}

static bool read_first_section(loaded_profile *loaded, phpprof_section *section, input *in)
{
	return phpprof_section_start(section, in) && phpprof_section_next(section) &&
		(phpprof_section_is(section, PHPPROF_HEAD)
				? phpprof_head_read(loaded, section)
				: phpprof_section_fail(section, "it stands where " PHPPROF_HEAD " must"));
}

static void read_sections(reader *self, input *in)
{
	phpprof_section *section = &self->section;

	if (read_first_section(self->loaded, section, in)) {
		while (!self->is_done && phpprof_section_next(section)) {
			read_section(self);
		}
	}
	if (self->is_done) {
		input_skip(in, section->bytes);
	}
	/* To ignore the rest would lose the second of two files that were joined. */
	if (self->is_done && input_peek(in, 1).length) {
		input_fail(in, "the file goes on after its last section; add profiles up with php-profiler merge");
	}
}

static bool sums_are_in_range(const reader *self)
{
	for (uint32_t i = 0; i < self->target->metric_count; i++) {
		const metric *measured = &self->target->metrics[i];
		uint64_t raw_sum = self->tree_sums[i];

		/* The second test keeps the conversion in metric_scale() defined. */
		if (raw_sum > READ_MAX_COST || (double) raw_sum * measured->scale > (double) READ_MAX_COST ||
			saturating_add(metric_scale(measured, raw_sum), self->pathless_sums[i]) > READ_MAX_COST) {
			return false;
		}
	}
	return self->calls <= READ_MAX_COST;
}

/* The analyses want costs in the metrics' own units. The walk rounds them as it does for the writers. */
static void apply_scales(profile *target)
{
	for (tree_walk walk = tree_walk_start(target); tree_walk_next(&walk);) {
		for (uint32_t i = 0; !walk.leaving && i < target->metric_count; i++) {
			call_tree_node(&target->tree, walk.number)->costs[i] = (int64_t) walk.self[i];
		}
	}
	for (uint32_t i = 0; i < target->metric_count; i++) {
		target->metrics[i].scale = 1;
	}
}

static bool finish(reader *self, input *in)
{
	profile *target = self->target;

	self->loaded->cut_off = !self->is_done || input_was_cut(in);
	if (!self->has_root) {
		return input_refuse(in,
			self->is_done ? "the file has no call paths, not even a root"
						  : "the file is cut off before its first call path");
	}
	if (!sums_are_in_range(self)) {
		return input_refuse(in, "the sum of a metric, or of the calls, is more than the limit of 2^63 - 1");
	}

	profile with_cpu;
	bool has_cpu = columns_add_cpu(&with_cpu, target);
	columns_adopt(target, &with_cpu);
	if (!has_cpu) {
		return out_of_memory(self);
	}
	apply_scales(target);
	self->loaded->has_paths = target->tree.nodes.count > 1 || !target->pathless.edges.count;
	return pathless_cap_at_total(target) || out_of_memory(self);
}

bool phpprof_read(loaded_profile *loaded, input *in)
{
	reader self = {.loaded = loaded, .target = &loaded->profile, .scratch = VECTOR_OF(char)};

	name_intake_init(&self.names, in, &loaded->symbols);
	read_sections(&self, in);
	name_intake_free(&self.names);
	vector_free(&self.scratch);
	return !input_has_failed(in) && finish(&self, in);
}

bool phpprof_read_head(loaded_profile *loaded, input *in)
{
	phpprof_section section = {0};

	return read_first_section(loaded, &section, in) ||
		input_refuse(in, "the file is cut off within its facts");
}
