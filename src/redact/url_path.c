#include "redact/url_path.h"

#include "redact/ascii.h"
#include "redact/words.h"

#define LONGEST_SEGMENT 32

/* As in "v18.0". */
static bool is_dotted_version(slice segment)
{
	slice major = up_to(segment, "."), minor = after(segment, major.length);

	return major.length >= 2 && is_digit(major.bytes[1]) && lower(major.bytes[0]) == 'v' &&
		word_is_plain(major) && minor.length == 2 && is_digit(minor.bytes[1]);
}

/* `previous` is the word before the segment, and becomes its last one. */
static bool is_plain(slice segment, slice *previous)
{
	slice word = up_to(segment, WORD_JOINERS);
	bool is_so = segment.length <= LONGEST_SEGMENT && !word_is_announced_secret(*previous, word);

	for (size_t at = 0; is_so && at < segment.length; at += word.length + 1) {
		word = up_to(after(segment, at), WORD_JOINERS);
		is_so = word_is_plain(word);
	}
	*previous = is_so ? word : slice_of("");
	return is_so || is_dotted_version(segment);
}

/* With its dot. Only well-known ones, since an address or a signed token also ends in a dot and letters. */
static slice extension_of(slice segment)
{
	size_t start = segment.length;

	while (start > 0 && segment.bytes[start - 1] != '.') {
		start--;
	}
	return start > 0 &&
			is_listed(after(segment, start),
				"css csv gif gz htm html jpeg jpg js json pdf php png svg txt webp xml zip ")
		? after(segment, start - 1)
		: slice_of("");
}

void url_path_append(text *route, slice target)
{
	slice path = target.length && target.bytes[0] == '/' ? up_to(target, "?#") : slice_of("/");
	slice previous = slice_of("");
	size_t room = URL_PATH_BYTES - sizeof(URL_PATH_MORE);

	while (path.length) {
		slice segment = up_to(after(path, 1), "/");
		bool is_kept = is_plain(segment, &previous);
		const char *start = is_kept ? "/" : "/?";
		slice shown = is_kept ? segment : extension_of(segment);

		if (strlen(start) + shown.length > room) {
			text_add(route, URL_PATH_MORE);
			return;
		}
		room -= strlen(start) + shown.length;
		text_add(route, start);
		text_add_bytes(route, shown.bytes, shown.length);
		path = after(path, 1 + segment.length);
	}
}
