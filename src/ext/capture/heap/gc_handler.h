/* Asks a built-in object what it holds, as the cycle collector does, but at no cost to PHP's heap. */
#pragma once

#include "ext/capture/heap/walk.h"

/* Leaves out the properties, unless the object is lazy. */
void heap_link_by_gc_handler(heap_walk *walk, zend_object *object);
