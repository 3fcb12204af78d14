/* The parts of a path, by this system's rules. */
#pragma once

#include <stdbool.h>
#include <string.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

static inline bool path_is_separator(char byte)
{
	return byte && strchr(PATH_SEPARATORS, byte);
}

static inline const char *path_base_name(const char *path)
{
	for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));) {
		path = separator + 1;
	}
	return path;
}

/* As strstr(), but "/" in `part` stands for any separator. */
static inline const char *path_find(const char *path, const char *part)
{
	for (; *path; path++) {
		size_t i = 0;

		while (part[i] && (part[i] == '/' ? path_is_separator(path[i]) : path[i] == part[i])) {
			i++;
		}
		if (!part[i]) {
			return path;
		}
	}
	return NULL;
}
