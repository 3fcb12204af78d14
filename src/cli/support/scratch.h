/* A private temporary folder, removed with its files. */
#pragma once

/* Creates it on first use. */
const char *scratch_folder(void);

/* Also happens in fail(). */
void scratch_remove(void);
