/* Lists a folder. */
#ifndef PROFILER_TOOL_FOLDER_NAMES_H
#define PROFILER_TOOL_FOLDER_NAMES_H

#include "profile/vector.h"

/* Fills an empty vector of strings with the wanted names, sorted by their bytes. False if `folder` is none
 * that can be listed. */
bool folder_names_add(vector *names, const char *folder, bool (*wanted)(const char *name));
void folder_names_free(vector *names);

#endif
