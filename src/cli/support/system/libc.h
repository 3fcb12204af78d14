/* The functions that the C libraries of Linux and macOS have, and mingw-w64's lacks. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
ssize_t getline(char **line, size_t *capacity, FILE *in);
void *memmem(const void *bytes, size_t length, const void *wanted, size_t wanted_length);
char *strcasestr(const char *string, const char *wanted);
int getentropy(void *bytes, size_t length);
int mkstemps(char *pattern, int ending_length);
char *mkdtemp(char *pattern);
#else
#include <sys/random.h>
#endif
