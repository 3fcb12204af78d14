/* A private temporary folder, removed with its files. */
#pragma once

#include <stdbool.h>

/* Creates it on first use. */
const char *scratch_folder(void);

bool scratch_exists(void);

/* Also happens in fail(). */
void scratch_remove(void);
