/* For rand_s(). */
#define _CRT_RAND_S

#include "cli/support/system/libc.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#define PLACEHOLDER_BYTES (sizeof("XXXXXX") - 1)
#define MOST_ATTEMPTS 100

ssize_t getline(char **line, size_t *capacity, FILE *in)
{
	size_t length = 0;

	for (int byte = 0; byte != '\n' && (byte = getc(in)) != EOF;) {
		if (length + 2 > *capacity) {
			char *grown = realloc(*line, 2 * length + 128);

			if (!grown) {
				return -1;
			}
			*line = grown;
			*capacity = 2 * length + 128;
		}
		(*line)[length++] = (char) byte;
		(*line)[length] = '\0';
	}
	return length ? (ssize_t) length : -1;
}

void *memmem(const void *bytes, size_t length, const void *wanted, size_t wanted_length)
{
	for (size_t i = 0; i + wanted_length <= length; i++) {
		if (memcmp((const char *) bytes + i, wanted, wanted_length) == 0) {
			return (char *) bytes + i;
		}
	}
	return NULL;
}

char *strcasestr(const char *string, const char *wanted)
{
	size_t length = strlen(wanted);

	do {
		if (_strnicmp(string, wanted, length) == 0) {
			return (char *) string;
		}
	} while (*string++);
	return NULL;
}

/* Unlike rand(), rand_s() draws on the system's generator for secrets. */
int getentropy(void *bytes, size_t length)
{
	for (size_t i = 0; i < length; i++) {
		unsigned number;

		if (rand_s(&number) != 0) {
			errno = EIO;
			return -1;
		}
		((unsigned char *) bytes)[i] = (unsigned char) number;
	}
	return 0;
}

/* Returns what `create` does, once it has found a free name. */
static int create_unique(char *pattern, size_t ending_length, int (*create)(const char *path))
{
	char *placeholder = pattern + strlen(pattern) - ending_length - PLACEHOLDER_BYTES;
	int result = -1;

	for (int attempt = 0; attempt < MOST_ATTEMPTS && getentropy(placeholder, PLACEHOLDER_BYTES) == 0;
		 attempt++) {
		for (size_t i = 0; i < PLACEHOLDER_BYTES; i++) {
			placeholder[i] = "0123456789abcdefghijklmnopqrstuv"[placeholder[i] & 31];
		}
		result = create(pattern);
		if (result >= 0 || errno != EEXIST) {
			break;
		}
	}
	return result;
}

static int create_file(const char *path)
{
	return open(path, O_CREAT | O_EXCL | O_RDWR | O_BINARY, S_IREAD | S_IWRITE);
}

int mkstemps(char *pattern, int ending_length)
{
	return create_unique(pattern, (size_t) ending_length, create_file);
}

/* The folder is as private as its parent. Each user has a temporary folder of their own. */
char *mkdtemp(char *pattern)
{
	return create_unique(pattern, 0, mkdir) == 0 ? pattern : NULL;
}
