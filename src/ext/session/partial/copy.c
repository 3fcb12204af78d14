#include "ext/session/partial/copy.h"

#include "base/compiler/races.h"

static void find_parts(const recording *source, const vector *parts[PART_COUNT])
{
	const profile *live = &source->target.profile;

	parts[PART_NODES] = &live->tree.nodes;
	parts[PART_PATHLESS_EDGES] = &live->pathless.edges;
	parts[PART_TIMELINE_CALLS] = &live->timeline.calls;
	parts[PART_TIMELINE_MEMORY] = &live->timeline.memory;
	parts[PART_FACTS] = &live->facts.bytes;
	parts[PART_LABELS] = &live->labels->bytes;
	parts[PART_FURTHER_FILES] = &source->output.further;
	parts[PART_FUNCTIONS] = &live->symbols->functions;
	parts[PART_SPELLINGS] = &live->symbols->spellings;
	parts[PART_TRANSIENT_SPELLINGS] = &live->symbols->transient_spellings;
	parts[PART_FILE_NAMES] = &live->symbols->files.text;
	parts[PART_FILE_RANGES] = &live->symbols->files.ranges;
}

/* The tracer adds nodes without the guard. */
static uint32_t count_of(const vector *part)
{
	return atomics_acquire(&part->count);
}

void recording_copy_init(recording_copy *self, recording *source)
{
	const vector *parts[PART_COUNT];

	*self = (recording_copy){.mode = source->mode};
	find_parts(source, parts);
	for (recording_part part = 0; part < PART_COUNT; part++) {
		self->parts[part].item_bytes = parts[part]->item_bytes;
		self->expected_bytes[part] = (size_t) count_of(parts[part]) * parts[part]->item_bytes;
	}
}

void recording_copy_make_room(recording_copy *self)
{
	for (recording_part part = 0; part < PART_COUNT; part++) {
		vector *room = &self->parts[part];

		/* With some for what comes meanwhile. */
		if (self->expected_bytes[part] &&
			vector_extend_zeroed(room, self->expected_bytes[part] / room->item_bytes / 8 * 9 + 8)) {
			vector_truncate(room, 0);
		}
	}
}

static bool copy_parts(
	recording_copy *self, const recording *source, recording_part first, recording_part end)
{
	const vector *parts[PART_COUNT];

	find_parts(source, parts);
	for (recording_part part = first; part < end; part++) {
		uint32_t count = count_of(parts[part]);

		if (count && !vector_append(&self->parts[part], parts[part]->items, count)) {
			return false;
		}
	}
	return true;
}

static vector hand_over(recording_copy *self, recording_part part)
{
	vector items = self->parts[part];

	self->parts[part] = (vector){0};
	return items;
}

/* The profile owns its parts from here on, but for the edges, which it gets with their index. */
static void assemble_profile(recording_copy *self, const profile *live)
{
	profile *still = &self->profile;

	*still = *live;
	still->tree = (call_tree){.nodes = hand_over(self, PART_NODES)};
	still->facts.bytes = hand_over(self, PART_FACTS);
	still->timeline.calls = hand_over(self, PART_TIMELINE_CALLS);
	still->timeline.memory = hand_over(self, PART_TIMELINE_MEMORY);
	still->timeline.open_calls = VECTOR_OF(timeline_call);
	call_graph_init(&still->pathless, live->pathless.metric_count);
	text_copy(self->creator, sizeof(self->creator), live->creator);
	text_copy(self->command, sizeof(self->command), live->command);
	still->creator = self->creator;
	still->command = self->command;
	self->labels.bytes = self->parts[PART_LABELS];
	still->labels = &self->labels;
}

static void assemble_output(recording_copy *self, const output *live)
{
	self->output = *live;
	self->output.further = self->parts[PART_FURTHER_FILES];
	output_drop_claims(&self->output);
}

/* Writers look no symbol up, so the indexes are left out. */
static void assemble_symbols(recording_copy *self)
{
	self->symbols = (symbol_table){
		.files = {.text = self->parts[PART_FILE_NAMES], .ranges = self->parts[PART_FILE_RANGES]},
		.functions = self->parts[PART_FUNCTIONS],
		.spellings = self->parts[PART_SPELLINGS],
		.transient_spellings = self->parts[PART_TRANSIENT_SPELLINGS],
	};
	self->profile.symbols = &self->symbols;
}

/* Counting a call takes no guard, so costs are read while they change. Each is one word. */
bool recording_copy_take(recording_copy *self, recording *source)
{
	RACY_READS_BEGIN();
	bool is_copied = copy_parts(self, source, 0, PART_FUNCTIONS);
	if (is_copied) {
		assemble_profile(self, &source->target.profile);
		assemble_output(self, &source->output);
		recording_finalise(source, &self->profile);
	}
	RACY_READS_END();

	if (!is_copied || !copy_parts(self, source, PART_FUNCTIONS, PART_COUNT)) {
		return false;
	}
	assemble_symbols(self);
	return true;
}

bool recording_copy_complete(recording_copy *self, fact ending)
{
	profile *still = &self->profile;
	call_graph edges = {
		.edges = self->parts[PART_PATHLESS_EDGES], .metric_count = still->pathless.metric_count};

	call_tree_relink(&still->tree);
	if (edges.edges.count && !call_graph_merge(&still->pathless, &edges)) {
		return false;
	}
	recording_conclude(self->mode, still, ending);
	return true;
}

void recording_copy_free(recording_copy *self)
{
	profile_free(&self->profile);
	for (recording_part part = 0; part < PART_COUNT; part++) {
		vector_free(&self->parts[part]);
	}
}
