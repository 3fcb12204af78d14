/* Plays PHP for `php-profiler run` on platforms whose PHP is not at hand. Its "script" is a profile.
 *
 * It has the extension if it is given one with -d. It prints its arguments and the mode, copies the script to
 * the output_dir of the ini file that the tool has made, and exits with status 7. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define LIST_SEPARATOR ';'
#else
#define LIST_SEPARATOR ':'
#endif

#define PATH_BYTES 4096
#define SETTING "profiler.output_dir=\""
#define SCRIPT_STATUS 7

static FILE *open_in(const char *folder, const char *name, const char *mode)
{
	char path[2 * PATH_BYTES];

	(void) snprintf(path, sizeof(path), "%s/%s", folder, name);
	return fopen(path, mode);
}

static bool read_output_dir(char folder[PATH_BYTES])
{
	const char *scanned = getenv("PHP_INI_SCAN_DIR"),
			   *last = scanned ? strrchr(scanned, LIST_SEPARATOR) : NULL;
	FILE *ini = last ? open_in(last + 1, "php-profiler.ini", "rb") : NULL;
	char line[PATH_BYTES];
	size_t length = 0;

	while (ini && !length && fgets(line, sizeof(line), ini)) {
		if (strncmp(line, SETTING, strlen(SETTING)) == 0) {
			for (const char *next = line + strlen(SETTING); *next && *next != '"'; next++) {
				next += next[0] == '\\' && next[1];
				folder[length++] = *next;
			}
		}
	}
	folder[length] = '\0';
	return ini && fclose(ini) == 0 && length;
}

static bool copy_profile(const char *script, const char *folder)
{
	FILE *in = fopen(script, "rb"), *out = open_in(folder, "raw.1.1", "wb");

	for (int byte; in && out && (byte = getc(in)) != EOF;) {
		(void) putc(byte, out);
	}

	bool was_read = in && fclose(in) == 0;
	return out && fclose(out) == 0 && was_read;
}

int main(int count, char **words)
{
	const char *mode = getenv("PROFILER_MODE");
	char folder[PATH_BYTES];

	if (count > 2 && strcmp(words[count - 2], "--ri") == 0) {
		(void) puts("The tool must not let this be seen.");
		return strcmp(words[1], "-d") != 0;
	}
	for (int i = 1; i < count; i++) {
		printf("[%s] ", words[i]);
	}
	/* No line end, which Windows would write differently. */
	printf("%s", mode ? mode : "no mode");
	return count > 1 && read_output_dir(folder) && copy_profile(words[1], folder) ? SCRIPT_STATUS
																				  : EXIT_FAILURE;
}
