#include "redact/key_shape.h"

#include "redact/ascii.h"
#include "redact/words.h"

/* What divides a key into segments. Braces mark the part that picks a cluster's node. */
#define SEPARATORS ":/|\\{}"
/* A random token may start with a letter or two and a joiner. */
#define SHORTEST_STEM 3
#define UUID_BYTES 36

/* Anything else makes it free text, such as an address, of which no word is the programmer's. */
static bool is_name(slice segment)
{
	for (size_t i = 0; i < segment.length; i++) {
		if (!is_alphanumeric(segment.bytes[i]) && !is_one_of(segment.bytes[i], WORD_JOINERS "*")) {
			return false;
		}
	}
	return true;
}

static bool is_kept(slice word)
{
	/* A pattern. */
	if (word.length && word.bytes[word.length - 1] == '*') {
		word.length--;
	}
	return word_is_plain(word);
}

/* For "42" and "user42". `stem` gets the letters. */
static bool is_numbered(slice word, slice *stem)
{
	*stem = word;
	while (stem->length && is_digit(stem->bytes[stem->length - 1])) {
		stem->length--;
	}
	return stem->length < word.length &&
		(!stem->length ||
			(stem->length >= SHORTEST_STEM && length_among(*stem, "abcdefABCDEF") < stem->length &&
				word_is_plain(*stem)));
}

/* One in 40 starts with digits alone, and its later groups may be letters alone. */
static bool starts_uuid(slice rest)
{
	return rest.length >= UUID_BYTES && rest.bytes[8] == '-' && rest.bytes[13] == '-' &&
		length_among(rest, DIGITS "abcdefABCDEF-") >= UUID_BYTES;
}

/* The length of the words before a token, as in "feed_9f2c1a", or the segment's if it has none. Joiners
 * occur inside tokens, so nothing after its start is trusted. */
static size_t trusted_length(slice segment, slice *previous)
{
	slice word, stem;

	for (size_t at = 0; at < segment.length; at += word.length + 1) {
		word = up_to(after(segment, at), WORD_JOINERS);
		if (word_is_announced_secret(*previous, word) || starts_uuid(after(segment, at)) ||
			!(is_kept(word) || is_numbered(word, &stem))) {
			*previous = slice_of("");
			return at >= SHORTEST_STEM ? at : 0;
		}
		*previous = word.length ? word : *previous;
	}
	return segment.length;
}

static void add_segment(text *shape, slice segment, slice *previous)
{
	slice trusted = {segment.bytes, is_name(segment) ? trusted_length(segment, previous) : 0}, word, stem;
	/* A date or an IP address gets one mark. */
	bool follows_number = false;

	for (size_t at = 0; at <= trusted.length; at += word.length + 1) {
		word = up_to(after(trusted, at), WORD_JOINERS);

		bool is_token = at == trusted.length && at < segment.length;
		bool has_number = !is_kept(word) && is_numbered(word, &stem);
		slice shown = has_number ? stem : word;

		if (!follows_number || shown.length || !(has_number || is_token)) {
			size_t joiner = at > 0;

			text_add_bytes(shape, shown.bytes - joiner, joiner + shown.length);
			text_add(shape, has_number || is_token ? "?" : "");
		}
		follows_number = has_number;
	}
}

void key_shape_append(text *shape, slice key)
{
	bool is_cut = key.length > KEY_SHAPE_READ_BYTES;
	slice rest = {key.bytes, is_cut ? KEY_SHAPE_READ_BYTES : key.length}, previous = slice_of("");

	while (rest.length) {
		slice segment = up_to(rest, SEPARATORS);

		rest = after(rest, segment.length);
		/* Free text and URLs have separators of their own. */
		if (!is_name(segment) &&
			(!contains(segment, '@') || contains(segment, '?') || contains(segment, ' '))) {
			is_cut = true;
			break;
		}
		if (is_cut && !rest.length) {
			break;
		}
		add_segment(shape, segment, &previous);
		if (rest.length >= 3 && memcmp(rest.bytes, "://", 3) == 0) {
			text_add(shape, "://?");
			return;
		}
		if (rest.length) {
			text_add_bytes(shape, rest.bytes, 1);
			rest = after(rest, 1);
		}
	}
	text_add(shape, is_cut || !key.length ? "?" : "");
}
