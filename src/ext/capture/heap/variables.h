/* Links variables, under the names that a programmer would give them. */
#pragma once

#include "base/text.h"
#include "ext/capture/heap/walk.h"

#include "zend_generators.h"

/* Where some variables stand. Their names are "$x" after the prefix. */
typedef struct heap_scope {
	heap_walk *walk;
	heap_edge_type type;
	const char *prefix;
	/* If not NULL, its name and "::" come next. */
	const zend_function *function;
} heap_scope;

/* As in "Shop\Cart::add()" or "{closure:cart.php:12}". */
void heap_spell_function(text *out, const zend_function *function);

/* `name` is added to the scope's as it is. */
void heap_link_in_scope(const heap_scope *scope, const char *name, const zval *value);
void heap_link_symbol_table(const heap_scope *scope, HashTable *table);
void heap_link_static_variables(const heap_scope *scope, const zend_function *function);

/* A function's static variables, or what a closure has bound. NULL if there are none. */
HashTable *heap_static_variables(const zend_function *function);

/* Links what a call and all its callers hold. */
void heap_link_stack(heap_walk *walk, heap_edge_type type, zend_execute_data *innermost);
/* The same for the one frame of a generator that is not running. */
void heap_link_generator_frame(heap_walk *walk, const zend_generator *generator);
