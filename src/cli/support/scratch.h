/* A private temporary folder, removed with all that it holds. */
#pragma once

#include <stdbool.h>

/* Creates it on first use. */
const char *scratch_folder(void);

bool scratch_exists(void);

/* Also happens in fail(). */
void scratch_remove(void);
