#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Closes it, and says whether all that was written has arrived. If not, errno has the cause. */
static inline bool written_file_close(FILE *file)
{
	bool is_whole = !ferror(file);

	return fclose(file) == 0 && is_whole;
}
