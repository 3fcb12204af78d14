#include "redact/sql_keywords.h"

#define MAX_LENGTH 10

typedef struct keyword {
	char name[MAX_LENGTH + 1];
	sql_word_roles roles;
} keyword;

/* By first letter. Each list ends in an entry with no roles. */
#define WORDS(...) ((const keyword[]){__VA_ARGS__, {"", 0}})

/* clang-format off */
static const keyword *const keywords['z' - 'a' + 1] = {
	['a' - 'a'] = WORDS(
		{"against", SQL_WORD_LEADS},
		{"all", SQL_WORD_LEADS},
		{"alter", SQL_WORD_DEFINES},
		{"and", SQL_WORD_LEADS},
		{"any", SQL_WORD_LEADS},
		{"as", SQL_WORD_LEADS},
		{"attach", SQL_WORD_TAKES_KEY}),
	['b' - 'a'] = WORDS(
		{"between", SQL_WORD_LEADS},
		{"by", SQL_WORD_LEADS | SQL_WORD_BY}),
	['c' - 'a'] = WORDS(
		{"case", SQL_WORD_LEADS},
		{"check", SQL_WORD_LEADS},
		{"conflict", SQL_WORD_LEADS},
		{"create", SQL_WORD_DEFINES}),
	['d' - 'a'] = WORDS(
		{"default", SQL_WORD_LEADS},
		{"distinct", SQL_WORD_LEADS | SQL_WORD_DISTINCT}),
	['e' - 'a'] = WORDS(
		{"else", SQL_WORD_LEADS},
		{"except", SQL_WORD_LEADS},
		{"exists", SQL_WORD_LEADS}),
	['f' - 'a'] = WORDS(
		{"false", SQL_WORD_BOOLEAN},
		{"filter", SQL_WORD_LEADS},
		{"from", SQL_WORD_LEADS | SQL_WORD_BEFORE_TABLE}),
	['g' - 'a'] = WORDS(
		{"group", SQL_WORD_ACCOUNT}),
	['h' - 'a'] = WORDS(
		{"having", SQL_WORD_LEADS},
		{"hexkey", SQL_WORD_KEY},
		{"hexrekey", SQL_WORD_KEY}),
	['i' - 'a'] = WORDS(
		{"identified", SQL_WORD_IDENTIFIED},
		{"ilike", SQL_WORD_LEADS},
		{"in", SQL_WORD_LEADS},
		{"intersect", SQL_WORD_LEADS},
		{"interval", SQL_WORD_LEADS},
		{"into", SQL_WORD_BEFORE_TABLE | SQL_WORD_BEFORE_COLUMNS},
		{"is", SQL_WORD_LEADS | SQL_WORD_BEFORE_NULL}),
	['j' - 'a'] = WORDS(
		{"join", SQL_WORD_LEADS | SQL_WORD_BEFORE_TABLE}),
	['k' - 'a'] = WORDS(
		{"key", SQL_WORD_KEY}),
	['l' - 'a'] = WORDS(
		{"lateral", SQL_WORD_LEADS},
		{"like", SQL_WORD_LEADS},
		{"limit", SQL_WORD_LEADS},
		{"login", SQL_WORD_ACCOUNT}),
	['n' - 'a'] = WORDS(
		{"not", SQL_WORD_LEADS | SQL_WORD_BEFORE_NULL},
		{"null", SQL_WORD_NULL}),
	['o' - 'a'] = WORDS(
		{"offset", SQL_WORD_LEADS},
		{"on", SQL_WORD_LEADS},
		{"or", SQL_WORD_LEADS},
		{"over", SQL_WORD_LEADS}),
	['p' - 'a'] = WORDS(
		{"password", SQL_WORD_PASSWORD},
		{"pragma", SQL_WORD_TAKES_KEY}),
	['r' - 'a'] = WORDS(
		{"rekey", SQL_WORD_KEY},
		{"return", SQL_WORD_LEADS},
		{"returning", SQL_WORD_LEADS},
		{"role", SQL_WORD_ACCOUNT}),
	['s' - 'a'] = WORDS(
		{"select", SQL_WORD_LEADS},
		{"set", SQL_WORD_LEADS | SQL_WORD_BEFORE_NULL},
		{"some", SQL_WORD_LEADS}),
	['t' - 'a'] = WORDS(
		{"table", SQL_WORD_BEFORE_TABLE | SQL_WORD_BEFORE_COLUMNS},
		{"textkey", SQL_WORD_KEY},
		{"textrekey", SQL_WORD_KEY},
		{"then", SQL_WORD_LEADS},
		{"true", SQL_WORD_BOOLEAN}),
	['u' - 'a'] = WORDS(
		{"union", SQL_WORD_LEADS},
		{"unique", SQL_WORD_LEADS},
		{"update", SQL_WORD_BEFORE_TABLE},
		{"user", SQL_WORD_ACCOUNT},
		{"using", SQL_WORD_LEADS}),
	['v' - 'a'] = WORDS(
		{"vacuum", SQL_WORD_VACUUM},
		{"value", SQL_WORD_BEFORE_ROWS},
		{"values", SQL_WORD_LEADS | SQL_WORD_BEFORE_ROWS}),
	['w' - 'a'] = WORDS(
		{"when", SQL_WORD_LEADS},
		{"where", SQL_WORD_LEADS},
		{"with", SQL_WORD_LEADS}),
	['x' - 'a'] = WORDS(
		{"xor", SQL_WORD_LEADS}),
};
/* clang-format on */

static bool is_spelled(const keyword *known, slice word)
{
	for (size_t i = 1; i < word.length; i++) {
		if ((word.bytes[i] | 0x20) != known->name[i]) {
			return false;
		}
	}
	return known->name[word.length] == '\0';
}

sql_word_roles sql_roles_of(slice word)
{
	unsigned letter = ((unsigned char) word.bytes[0] | 0x20U) - 'a';

	if (word.length > MAX_LENGTH || letter > 'z' - 'a' || !keywords[letter]) {
		return 0;
	}
	for (const keyword *known = keywords[letter]; known->roles; known++) {
		if (is_spelled(known, word)) {
			return known->roles;
		}
	}
	return 0;
}
