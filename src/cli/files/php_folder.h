/* The folder to which this machine's PHP writes profiles. */
#pragma once

#include "cli/support/options.h"

/* Asks PHP and PHP-FPM; without them it is the temporary folder. For the caller to free. */
char *php_folder_find(void);

/* The folder that a command was given, or else that one. Fails if it was given several. */
char *php_folder_choose(const options *given);
