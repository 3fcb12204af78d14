/* The page of `serve`, which asks its server for the rows. */
#pragma once

#include <stdio.h>

/* `folder` is where the profiles come to, or NULL if they are those of `run`. Errors stay in `file`. */
void list_page_write(FILE *file, const char *folder);
