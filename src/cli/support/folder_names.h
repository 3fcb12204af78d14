/* Lists a folder. */
#pragma once

#include "base/vector.h"

/* Fills an empty vector of strings with the wanted names, sorted by their bytes. False if `folder` is none
 * that can be listed. */
bool folder_names_add(vector *names, const char *folder, bool (*wanted)(const char *name));
void folder_names_free(vector *names);
