/* The PHP of ui/server, which the tool carries within it. */
#pragma once

/* Writes all the scripts into the scratch folder, and returns the path of one, for the caller to free. */
char *php_scripts_unpack(const char *name);
