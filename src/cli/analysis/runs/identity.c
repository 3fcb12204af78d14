#include "cli/analysis/runs/identity.h"

#include "cli/analysis/runs/generated_names.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <stdlib.h>

/* A function as one edition has it. */
typedef struct sighting {
	uint32_t key;
	uint32_t file;
	/* Of a closure or an anonymous class. Files do not agree on the first line of other functions. */
	line_range lines;
	uint32_t edition;
	/* SYMBOL_NONE until it is matched. */
	uint32_t row;
	/* The key's sighting before it, plus one. */
	uint32_t previous;
	/* While its run is being matched. */
	uint32_t function;
	const char *key_text;
} sighting;

/* A run's paths that start with `from` are the first run's that start with `to`. */
typedef struct relocation {
	slice from;
	slice to;
} relocation;

void identity_init(identity *self)
{
	*self = (identity){.row_count = 1,
		.keys = STRING_SET,
		.last_sightings = VECTOR_OF(uint32_t),
		.sightings = VECTOR_OF(sighting),
		.files = STRING_SET,
		.editions = STRING_SET};
}

void identity_free(identity *self)
{
	string_set_free(&self->keys);
	vector_free(&self->last_sightings);
	vector_free(&self->sightings);
	string_set_free(&self->files);
	string_set_free(&self->editions);
}

static uint32_t number_of(string_set *set, slice string)
{
	uint32_t number = string_set_add(set, string);

	require_memory(number != STRING_NONE);
	return number;
}

static uint32_t number_of_stable(string_set *set, vector *name)
{
	generated_parts_remove(name);
	return number_of(set, (slice){name->items, name->count});
}

static slice folder_of(slice path)
{
	size_t length = (size_t) (path_base_name(path.bytes) - path.bytes);

	return (slice){path.bytes, length - (length > 0)};
}

/* What is left of two paths without the parts at their ends that they share, or else without their last. */
static relocation relocation_between(slice path, slice known)
{
	relocation found = {folder_of(path), folder_of(known)};

	while (path.length && known.length && path.bytes[--path.length] == known.bytes[--known.length]) {
		found = path_is_separator(path.bytes[path.length]) ? (relocation){path, known} : found;
	}
	return found;
}

/* The result may lie in `scratch`. */
static slice relocate(slice path, relocation move, vector *scratch)
{
	if (path.length <= move.from.length || memcmp(path.bytes, move.from.bytes, move.from.length) != 0 ||
		!path_is_separator(path.bytes[move.from.length])) {
		return path;
	}
	vector_truncate(scratch, 0);
	require_memory(vector_append(scratch, move.to.bytes, move.to.length) &&
		vector_append(scratch, path.bytes + move.from.length, path.length - move.from.length));
	return (slice){scratch->items, scratch->count};
}

static uint32_t count_known_files(const identity *self, const string_set *files, relocation move)
{
	vector scratch = VECTOR_OF(char);
	uint32_t count = 0;

	for (uint32_t i = 0; i < string_set_count(files); i++) {
		count +=
			string_set_find(&self->files, relocate(string_set_at(files, i), move, &scratch)) != STRING_NONE;
	}
	vector_free(&scratch);
	return count;
}

static sighting *last_sighting(const identity *self, uint32_t key)
{
	uint32_t number =
		key < self->last_sightings.count ? VECTOR_ITEMS(&self->last_sightings, uint32_t)[key] : 0;

	return number ? vector_at(&self->sightings, number - 1) : NULL;
}

static sighting *earlier_sighting(const identity *self, const sighting *later)
{
	return later->previous ? vector_at(&self->sightings, later->previous - 1) : NULL;
}

/* The main script, and the first function that turns up in another file, each suggest a move. Another page of
 * the same project has another main script, so a move must explain more files than none does. */
static relocation find_relocation(const identity *self, const view *run)
{
	const string_set *files = &run->loaded.symbols.files;
	relocation moves[3] = {{slice_of(""), slice_of("")}}, *best = moves;
	uint32_t count = 1, most_known = 0;

	if (string_set_count(&self->files)) {
		moves[count++] = relocation_between(
			view_file(run, profile_root(&run->loaded.profile)), string_set_at(&self->files, 0));
	}
	for (uint32_t function = 0; count == 2 && function < run->totals.functions.count; function++) {
		const sighting *known = last_sighting(self, string_set_find(&self->keys, view_name(run, function)));

		if (known && !slice_equals(view_file(run, function), string_set_at(&self->files, known->file))) {
			moves[count++] =
				relocation_between(view_file(run, function), string_set_at(&self->files, known->file));
		}
	}
	for (relocation *move = moves; move < moves + count; move++) {
		uint32_t known = count_known_files(self, files, *move);

		best = known > most_known ? move : best;
		most_known = known > most_known ? known : most_known;
	}
	return *best;
}

static sighting sight(identity *self, const view *run, uint32_t function, relocation move, vector scratch[4])
{
	symbol_parts parts = symbols_parts(&run->loaded.symbols, function);
	slice file = relocate(view_file(run, function), move, &scratch[0]);

	vector_truncate(&scratch[3], 0);
	require_memory(vector_append(&scratch[3], file.bytes, file.length));

	sighting seen = {
		.file = number_of_stable(&self->files, &scratch[3]),
		.lines = parts.lines.first ? parts.lines : parts.class_lines,
		.row = SYMBOL_NONE,
		.function = function,
	};

	parts.class_name = relocate(parts.class_name, move, &scratch[0]);
	parts.place = relocate(parts.place, move, &scratch[1]);
	parts.detail = relocate(parts.detail, move, &scratch[2]);
	parts.lines = parts.class_lines = (line_range){0};
	parts.namesake = 0;
	vector_truncate(&scratch[3], 0);
	require_memory(symbol_spell(&scratch[3], &parts));
	seen.key = number_of_stable(&self->keys, &scratch[3]);
	return seen;
}

static int compare_numbers(uint32_t a, uint32_t b)
{
	return (a > b) - (a < b);
}

static int compare_lines(const void *first, const void *second)
{
	const sighting *a = first, *b = second;
	int order = compare_numbers(a->lines.first, b->lines.first);

	return order           ? order
		: a->row != b->row ? compare_numbers(a->row, b->row)
						   : compare_numbers(a->function, b->function);
}

static int compare_keys(const void *first, const void *second)
{
	const sighting *a = first, *b = second;
	int order = strcmp(a->key_text, b->key_text);

	return order ? order : a->key != b->key ? compare_numbers(a->key, b->key) : compare_lines(a, b);
}

typedef enum {
	SAME_PLACE,
	SAME_LENGTH,
	SAME_NAME
} likeness;

static bool are_alike(const sighting *a, const sighting *b, likeness wanted)
{
	return wanted == SAME_NAME ||
		(a->lines.last - a->lines.first == b->lines.last - b->lines.first &&
			(wanted == SAME_LENGTH || (a->file == b->file && a->lines.first == b->lines.first)));
}

/* Gives each unmatched function the first free candidate that is alike. */
static void pair_up(sighting *group, size_t count, const vector *candidates, likeness wanted, bool *is_taken)
{
	for (sighting *seen = group; seen < group + count; seen++) {
		for (uint32_t i = 0; seen->row == SYMBOL_NONE && i < candidates->count; i++) {
			const sighting *candidate = vector_at(candidates, i);

			if (!is_taken[candidate->row] && are_alike(seen, candidate, wanted)) {
				seen->row = candidate->row;
				is_taken[seen->row] = true;
			}
		}
	}
}

/* One sighting of each of the key's free rows, in the order of their lines. */
static void list_candidates(
	vector *candidates, const identity *self, const sighting *seen, bool of_its_edition, bool *is_taken)
{
	vector_truncate(candidates, 0);
	for (const sighting *known = last_sighting(self, seen->key); known;
		 known = earlier_sighting(self, known)) {
		if (!is_taken[known->row] && (known->edition == seen->edition) == of_its_edition) {
			is_taken[known->row] = true;
			list_add(candidates, known);
		}
	}
	for (uint32_t i = 0; i < candidates->count; i++) {
		is_taken[VECTOR_ITEMS(candidates, sighting)[i].row] = false;
	}
	if (candidates->count) {
		qsort(candidates->items, candidates->count, sizeof(sighting), compare_lines);
	}
}

/* As when lines have been added above them. One may then stand just where another stood. */
static bool have_moved_together(const sighting *group, size_t count, const vector *candidates)
{
	bool alike = count == candidates->count && group->lines.first;

	for (uint32_t i = 0; alike && i < count; i++) {
		alike = are_alike(&group[i], vector_at(candidates, i), SAME_LENGTH);
	}
	return alike;
}

/* For the functions of one key, in the order of their lines. */
static void match_group(
	identity *self, sighting *group, size_t count, vector *candidates, bool *is_taken, uint32_t *rows)
{
	size_t left = 0;

	list_candidates(candidates, self, group, true, is_taken);
	pair_up(group, count, candidates, SAME_PLACE, is_taken);
	/* What this edition has elsewhere is another function. */
	for (uint32_t i = 0; i < candidates->count; i++) {
		is_taken[VECTOR_ITEMS(candidates, sighting)[i].row] = true;
	}
	for (size_t i = 0; i < count; i++) {
		rows[group[i].function] = group[i].row;
		if (group[i].row == SYMBOL_NONE) {
			group[left++] = group[i];
		}
	}
	list_candidates(candidates, self, group, false, is_taken);
	for (likeness wanted = have_moved_together(group, left, candidates) ? SAME_LENGTH : SAME_PLACE;
		 wanted <= SAME_NAME; wanted++) {
		pair_up(group, left, candidates, wanted, is_taken);
	}
	for (sighting *seen = group; seen < group + left; seen++) {
		uint32_t *last = vector_at(&self->last_sightings, seen->key);

		rows[seen->function] = seen->row = seen->row == SYMBOL_NONE ? self->row_count++ : seen->row;
		seen->previous = *last;
		list_add(&self->sightings, seen);
		*last = self->sightings.count;
	}
}

/* Sorted by key and line. */
static vector sight_all(identity *self, const view *run, int side)
{
	uint32_t root = profile_root(&run->loaded.profile);
	vector all = VECTOR_OF(sighting),
		   scratch[] = {VECTOR_OF(char), VECTOR_OF(char), VECTOR_OF(char), VECTOR_OF(char)};
	relocation move = find_relocation(self, run);
	char *to = formatted("%.*s", (int) move.to.length, move.to.bytes);
	char *edition_name = formatted("%d %.*s", side, (int) move.from.length, move.from.bytes);
	uint32_t edition = number_of(&self->editions, slice_of(edition_name));

	/* The known files may move from here on. */
	move.to = slice_of(to);
	number_of(&self->files, relocate(view_file(run, root), move, &scratch[0]));
	for (uint32_t function = 0; function < run->loaded.symbols.functions.count; function++) {
		if (function != root && view_tree_has(run, function)) {
			sighting seen = sight(self, run, function, move, scratch);

			seen.edition = edition;
			list_add(&all, &seen);
		}
	}
	for (uint32_t i = 0; i < all.count; i++) {
		sighting *seen = vector_at(&all, i);

		seen->key_text = string_set_at(&self->keys, seen->key).bytes;
	}
	if (all.count) {
		qsort(all.items, all.count, sizeof(sighting), compare_keys);
	}
	for (size_t i = 0; i < sizeof(scratch) / sizeof(*scratch); i++) {
		vector_free(&scratch[i]);
	}
	free(to);
	free(edition_name);
	return all;
}

uint32_t *identity_match(identity *self, const view *run, int side)
{
	size_t bytes = run->loaded.symbols.functions.count * sizeof(uint32_t);
	uint32_t *rows = memset(new_array(bytes, 1), 0xff, bytes);
	bool *is_taken = new_array(self->row_count, sizeof(*is_taken));
	vector all = sight_all(self, run, side), candidates = VECTOR_OF(sighting);
	sighting *seen = VECTOR_ITEMS(&all, sighting);

	allocated(vector_extend_zeroed(
		&self->last_sightings, string_set_count(&self->keys) - self->last_sightings.count));
	rows[profile_root(&run->loaded.profile)] = 0;
	for (uint32_t start = 0, end = 0; start < all.count; start = end) {
		while (end < all.count && seen[end].key == seen[start].key) {
			end++;
		}
		match_group(self, seen + start, end - start, &candidates, is_taken, rows);
	}
	vector_free(&all);
	vector_free(&candidates);
	free(is_taken);
	return rows;
}
