#include "redact/program_name.h"

#include "redact/ascii.h"

#define LONGEST_PATH 512
/* As in "x86_64-linux-gnu-gcc-12". More make it the name of a temporary file. */
#define MOST_DIGITS 6
#define BLANKS " \t"
#define WORD_ENDS BLANKS "\r\n;&|<>()"

/* A whole command line is often quoted as one word by mistake, and its last slash may lie in an argument. So
 * a folder may have a space only as "Program Files (x86)" does. */
static bool could_be_a_command_line(slice path)
{
	for (size_t i = 0; i + 1 < path.length; i++) {
		if ((unsigned char) path.bytes[i] <= ' ' && !is_upper(path.bytes[i + 1]) &&
			path.bytes[i + 1] != '(') {
			return true;
		}
	}
	return contains(path, '=');
}

/* Empty if it has none that is safe to show. */
static slice name_in(slice path)
{
	size_t start = path.length, digits = 0;

	for (; start > 0 && !is_one_of(path.bytes[start - 1], "/\\"); start--) {
		if (!is_alphanumeric(path.bytes[start - 1]) && !is_one_of(path.bytes[start - 1], "._-+")) {
			return slice_of("");
		}
		digits += is_digit(path.bytes[start - 1]);
	}

	slice name = after(path, start);
	return digits == name.length || digits > MOST_DIGITS || name.length > PROGRAM_NAME_LONGEST ||
			name.bytes[0] == '-' || could_be_a_command_line(path)
		? slice_of("")
		: name;
}

void program_name_of_path(text *name, slice path)
{
	slice found = path.length ? name_in(path) : path;

	if (found.length) {
		text_add_bytes(name, found.bytes, found.length);
	} else {
		text_add(name, "?");
	}
}

static void skip(slice *rest, const char *bytes)
{
	*rest = after(*rest, length_among(*rest, bytes));
}

static bool starts_substitution(slice rest, char quote)
{
	return rest.bytes[0] == '`' ||
		(rest.bytes[0] == '$' && rest.length > 1 && is_one_of(rest.bytes[1], quote ? "({[" : "({['"));
}

/* Takes the word without its quotes. False if only a whole shell could tell where it ends. */
static bool take_word(slice *rest, text *word, shell_dialect dialect)
{
	bool is_posix = dialect == SHELL_POSIX;
	char quote = 0;

	for (; rest->length && (quote || !is_one_of(rest->bytes[0], WORD_ENDS)); *rest = after(*rest, 1)) {
		char byte = rest->bytes[0];

		if (quote ? byte == quote : byte == '"' || (is_posix && byte == '\'')) {
			quote = (char) (quote ? 0 : byte);
			continue;
		}
		if (is_posix && quote != '\'') {
			if (starts_substitution(*rest, quote)) {
				return false;
			}
			*rest = after(*rest, byte == '\\' && rest->length > 1);
		}
		text_add_bytes(word, rest->bytes, 1);
	}
	skip(rest, BLANKS);
	return !quote;
}

static bool is_assignment(slice word)
{
	size_t length = 0;

	while (length < word.length && (is_alphanumeric(word.bytes[length]) || word.bytes[length] == '_')) {
		length++;
	}
	return length > 0 && length < word.length && word.bytes[length] == '=';
}

static bool starts_with_one_of(slice rest, const char *bytes)
{
	return rest.length && is_one_of(rest.bytes[0], bytes);
}

void program_name_of_command(text *name, slice command, shell_dialect dialect)
{
	char buffer[LONGEST_PATH];
	/* Among the arguments of `cd` or its like. */
	bool is_preparing = false;
	slice rest = command.length ? command : slice_of("");

	skip(&rest, BLANKS "\r\n({");
	while (rest.length && !starts_with_one_of(rest, WORD_ENDS "#")) {
		text unquoted = TEXT_IN(buffer);

		if (!take_word(&rest, &unquoted, dialect)) {
			break;
		}

		slice word = {unquoted.bytes, unquoted.length};
		if (is_preparing || is_assignment(word)) {
			/* The program comes later. */
		} else if (unquoted.cut) {
			break;
		} else if (is_listed(word, "cd export set ulimit umask ")) {
			is_preparing = true;
		} else if (!is_listed(name_in(word), "command env exec nice nohup sudo time ") || !rest.length ||
			starts_with_one_of(rest, WORD_ENDS "-")) {
			/* A wrapper's options may take values, so with any it stands for the program. */
			program_name_of_path(name, word);
			return;
		}
		if (starts_with_one_of(rest, ";&\n")) {
			skip(&rest, BLANKS ";&\r\n({");
			is_preparing = false;
		}
	}
	text_add(name, "?");
}
