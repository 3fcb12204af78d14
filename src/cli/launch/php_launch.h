/* Makes a command's PHP processes load the extension, with no change to php.ini. */
#pragma once

#include "base/vector.h"

/* Whether the word names a PHP binary, such as php or /usr/bin/php8.2. */
bool php_launch_is_php(const char *word);

/* Whether the command's PHP is set to label any calls. Also true if it cannot be asked. */
bool php_launch_has_details(char *const *command);

/* Adds the NULL-terminated `command` to `arguments`, and sets the environment that it will inherit.
 * `settings` is a vector of "name=value" strings, which must outlive `arguments`. `extension` is the path of
 * profiler.so, or NULL to look for it. Fails if PHP cannot load it. The run's folder must exist. */
void php_launch_prepare(
	vector *arguments, char *const *command, const char *extension, const vector *settings);

/* Frees the strings that were added to `arguments`. */
void php_launch_finish(void);
