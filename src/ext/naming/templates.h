/* Twig and Blade compile templates to classes and files that are named by a hash. These find the template's
 * own name. Each leaves `parts` as it is, or makes it point into `buffer`. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

#define TEMPLATE_NAME_BYTES 1024

void templates_name_class(
	symbol_parts *parts, const zend_class_entry *scope, char buffer[TEMPLATE_NAME_BYTES]);

/* Whether the included file may be Blade's. Finding out takes a read of the file. */
bool templates_may_be_compiled(slice path);
void templates_name_file(symbol_parts *parts, char buffer[TEMPLATE_NAME_BYTES]);
