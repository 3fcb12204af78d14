#include "redact/words.h"

#include "redact/ascii.h"

#define LONGEST_WORD 32
#define LONGEST_HUMP 16
/* Up to this length, letters in one case may be any abbreviation. */
#define LONGEST_ABBREVIATION 4
#define SHORTEST_HASH 7
/* Words that are run together have an odd pair at each seam. In random letters, every second pair is odd. */
#define MOST_ODDITIES 2

/* The letters that commonly follow each letter in English. */
static const char *const followers[] = {"bcdfgiklmnprstuvwxy", "aeijlorsuy", "acehiklorstuy", "adegilmorsuy",
	"abcdefgilmnopqrstvwxy", "aefilortuy", "aeghilnorsu", "aeiortuy", "abcdefgklmnoprstvxz", "aeosu", "aeins",
	"adeilostuy", "abeilmopsuy", "acdefgiklnostuvy", "abcdfgiklmnoprstuvwxy", "adehiloprstuy", "u",
	"acdegiklmnoprstuvy", "acehiklmopqstuwy", "acehilmoprstuwy", "abcdegilmnprst", "aeio", "aehinors",
	"aceipt", "elmnops", "aeio"};

static bool is_letter(char byte)
{
	return lower(byte) >= 'a' && lower(byte) <= 'z';
}

/* "get", "HTTP" and "Status" are the humps of "getHTTPStatus". */
static slice first_hump(slice letters)
{
	size_t length = 1;
	bool is_acronym = letters.length > 1 && is_upper(letters.bytes[0]) && is_upper(letters.bytes[1]);

	while (length < letters.length && is_upper(letters.bytes[length]) == is_acronym) {
		length++;
	}
	return (slice){letters.bytes, is_acronym && length < letters.length ? length - 1 : length};
}

static unsigned odd_pairs(slice hump)
{
	unsigned count = 0;

	for (size_t i = 1; i < hump.length; i++) {
		count += !strchr(followers[lower(hump.bytes[i - 1]) - 'a'], lower(hump.bytes[i]));
	}
	return count;
}

static bool reads_as_words(slice letters)
{
	unsigned oddities = 0;

	for (slice rest = letters, hump; rest.length; rest = after(rest, hump.length)) {
		hump = first_hump(rest);
		if (hump.length > LONGEST_HUMP) {
			return false;
		}
		if (hump.length == letters.length && hump.length <= LONGEST_ABBREVIATION) {
			return true;
		}

		bool is_acronym = hump.length < letters.length && is_upper(hump.bytes[hump.length - 1]);
		oddities += odd_pairs(hump) + (is_acronym || hump.length <= 2);
	}
	return oddities <= MOST_ODDITIES;
}

/* As in "v1" and "v2beta1". */
static bool is_version(slice word)
{
	size_t digits = lower(word.bytes[0]) == 'v' ? length_among(after(word, 1), DIGITS) : 0;
	slice stage = after(word, 1 + digits);

	if (stage.length && is_digit(stage.bytes[stage.length - 1])) {
		stage.length--;
	}
	return digits >= 1 && digits <= 2 && (!stage.length || is_listed(stage, "alpha beta "));
}

bool word_is_plain(slice word)
{
	size_t letters = 0;

	if (word.length > LONGEST_WORD ||
		(word.length >= SHORTEST_HASH && length_among(word, "abcdefABCDEF") == word.length)) {
		return false;
	}
	while (letters < word.length && is_letter(word.bytes[letters])) {
		letters++;
	}
	return (letters == word.length && reads_as_words(word)) || is_version(word) ||
		is_listed(word,
			"2fa b2b base64 ec2 graphql i18n ipv4 ipv6 jsonrpc k8s l10n md5 mp3 mp4 oauth1 oauth2 s3 saml2 "
			"sha1 sha256 utf8 xmlrpc ");
}

bool word_is_announced_secret(slice previous, slice word)
{
	return word.length &&
		is_listed(
			previous, "apikey key otp pass passwd password secret sess session sessions token tokens ") &&
		!is_listed(word, "confirm create email info json php refresh reset revoke verify ");
}
