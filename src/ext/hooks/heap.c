#include "ext/hooks/heap.h"

#include "ext/hooks/built_ins.h"

ZEND_EXT_TLS heap_hook hook;

static const uint8_t watch_none = 0, watch_all = 1;

/* What a new small block takes of the heap, by its size in words; 0 until one has been seen. */
ZEND_TLS uint16_t small_bytes_held[ZEND_MM_MAX_SMALL_SIZE / ZEND_MM_ALIGNMENT + 1];

static zend_always_inline bool is_watched(const void *block)
{
	return hook.watched[heap_watch_index(block)];
}

static zend_always_inline bool is_report_due(size_t bytes)
{
	return (hook.bytes_until_report -= (int64_t) bytes) < 0;
}

/* If the call bails out at memory_limit, the heap stays plain, and the profile shows it as it was then. */
#define WHILE_PLAIN(statement) \
	do { \
		int *flag = compat_heap_custom_flag(hook.heap), custom = *flag; \
		*flag = 0; \
		statement; \
		*flag = custom; \
	} while (0)

/* Newer versions of PHP answer 0 for a custom heap. */
zend_never_inline size_t heap_bytes_held(const void *block)
{
	size_t bytes;

	WHILE_PLAIN(bytes = zend_mm_block_size(hook.heap, (void *) block));
	return bytes;
}

size_t heap_block_bytes(const void *block, size_t asked_bytes)
{
	if (is_zend_mm()) {
		return zend_mem_block_size((void *) block);
	}
	return hook.installed && !hook.previous.allocate ? heap_bytes_held(block)
													 : ZEND_MM_ALIGNED_SIZE(asked_bytes);
}

/* A debug build answers with the size that was asked for, to the byte. */
static zend_always_inline size_t new_bytes_held(const void *block, size_t asked_bytes)
{
	if (ZEND_DEBUG || UNEXPECTED(asked_bytes > ZEND_MM_MAX_SMALL_SIZE)) {
		return heap_bytes_held(block);
	}

	uint16_t *known = &small_bytes_held[ZEND_MM_ALIGNED_SIZE(asked_bytes) / ZEND_MM_ALIGNMENT];
	if (UNEXPECTED(!*known)) {
		*known = (uint16_t) heap_bytes_held(block);
	}
	return *known;
}

/* Each handler decides first whether to report, so that the way on which it does not has little to save. */

static zend_never_inline void *allocate_and_report(size_t bytes COMPAT_HEAP_DC)
{
	void *block;

	WHILE_PLAIN(block = hook.engine_allocate(hook.heap, bytes COMPAT_HEAP_ENGINE_CC));
	/* Some builds of PHP let an allocation past memory_limit return NULL, and raise the error later. */
	if (EXPECTED(block)) {
		heap_report_allocation(block, bytes, new_bytes_held(block, bytes));
	}
	return block;
}

static void *allocate(size_t bytes COMPAT_HEAP_DC)
{
	void *block;

	if (is_report_due(bytes)) {
		return allocate_and_report(bytes COMPAT_HEAP_RELAY_CC);
	}
	WHILE_PLAIN(block = hook.engine_allocate(hook.heap, bytes COMPAT_HEAP_ENGINE_CC));
	return block;
}

static zend_never_inline void report_and_release(void *block COMPAT_HEAP_DC)
{
	if (EXPECTED(block)) {
		heap_report_release(block, true);
	}
	hook.engine_release(hook.heap, block COMPAT_HEAP_ENGINE_CC);
}

static void release(void *block COMPAT_HEAP_DC)
{
	if (is_watched(block)) {
		report_and_release(block COMPAT_HEAP_RELAY_CC);
	} else {
		hook.engine_release(hook.heap, block COMPAT_HEAP_ENGINE_CC);
	}
}

static zend_never_inline void *resize_and_report(void *old, size_t bytes COMPAT_HEAP_DC)
{
	size_t old_bytes = heap_bytes_held(old);
	void *block;

	WHILE_PLAIN(block = hook.engine_resize(hook.heap, old, bytes COMPAT_HEAP_ENGINE_CC));
	if (EXPECTED(block)) {
		heap_report_resize(old, old_bytes, block, bytes, heap_bytes_held(block));
	}
	return block;
}

static void *resize(void *old, size_t bytes COMPAT_HEAP_DC)
{
	void *block;

	if (!old) {
		return allocate(bytes COMPAT_HEAP_RELAY_CC);
	}
	if (is_report_due(bytes) || is_watched(old)) {
		return resize_and_report(old, bytes COMPAT_HEAP_RELAY_CC);
	}
	WHILE_PLAIN(block = hook.engine_resize(hook.heap, old, bytes COMPAT_HEAP_ENGINE_CC));
	return block;
}

/* On top of other handlers, as with USE_ZEND_ALLOC=0, nothing is known about a block but the size that was
 * asked for. */

static void *allocate_chained(size_t bytes COMPAT_HEAP_DC)
{
	void *block = hook.previous.allocate(bytes COMPAT_HEAP_RELAY_CC);

	if (block && is_report_due(bytes)) {
		heap_report_allocation(block, bytes, ZEND_MM_ALIGNED_SIZE(bytes));
	}
	return block;
}

static void release_chained(void *block COMPAT_HEAP_DC)
{
	if (block && is_watched(block)) {
		heap_report_release(block, false);
	}
	hook.previous.release(block COMPAT_HEAP_RELAY_CC);
}

static void *resize_chained(void *old, size_t bytes COMPAT_HEAP_DC)
{
	void *block = hook.previous.resize(old, bytes COMPAT_HEAP_RELAY_CC);
	bool is_due = block && is_report_due(bytes);

	if (block && old && (is_due || is_watched(old))) {
		heap_report_resize(old, 0, block, bytes, ZEND_MM_ALIGNED_SIZE(bytes));
	} else if (is_due) {
		heap_report_allocation(block, bytes, ZEND_MM_ALIGNED_SIZE(bytes));
	}
	return block;
}

static void call_while_plain(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (hook.installed && !hook.previous.allocate) {
		WHILE_PLAIN(original(INTERNAL_FUNCTION_PARAM_PASSTHRU));
	} else {
		original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

/* How FFI's objects begin. It installs no header, so the addresses are only compared, never followed. */
typedef struct ffi_data {
	zend_object object;
	const void *type;
	const void *addresses[2];
} ffi_data;

/* A plain heap reports no release, but FFI clears the address that it has freed. */
static void free_ffi_data(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	zval *argument = ZEND_NUM_ARGS() ? ZEND_CALL_ARG(execute_data, 1) : &EG(uninitialized_zval);

	ZVAL_DEREF(argument);
	if (Z_TYPE_P(argument) != IS_OBJECT ||
		!zend_string_equals_literal(Z_OBJCE_P(argument)->name, "FFI\\CData")) {
		original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
		return;
	}

	const ffi_data *data = (const ffi_data *) Z_OBJ_P(argument);
	const void *before[] = {data->addresses[0], data->addresses[1]};

	call_while_plain(original, INTERNAL_FUNCTION_PARAM_PASSTHRU);
	for (size_t i = 0; i < 2; i++) {
		if (hook.installed && before[i] && !data->addresses[i]) {
			heap_report_release(before[i], false);
		}
	}
}

void heap_hook_startup(void)
{
	interpose("gc_mem_caches", call_while_plain);
	/* It asks whether a block is the heap's. A custom heap says no, and the block would go to free(). */
	interpose_method("ffi", "free", free_ffi_data);
}

void heap_hook_install(const uint8_t *watched)
{
	heap_handlers found = compat_get_heap_handlers(zend_mm_get_heap()), ours = found;

	hook.watched = watched ? watched : &watch_all;
	hook.watch_mask = watched ? HEAP_WATCH_COUNT - 1 : 0;
	/* We may still lie beneath another extension's handlers. */
	if (hook.installed && found.allocate) {
		return;
	}
	hook.heap = zend_mm_get_heap();
	hook.engine_allocate = _zend_mm_alloc;
	hook.engine_release = _zend_mm_free;
	hook.engine_resize = _zend_mm_realloc;
	hook.previous = found;
	hook.installed = true;
	ours.allocate = found.allocate ? allocate_chained : allocate;
	ours.release = found.allocate ? release_chained : release;
	ours.resize = found.allocate ? resize_chained : resize;
	compat_set_heap_handlers(hook.heap, ours);
}

void heap_hook_remove(void)
{
	hook.bytes_until_report = INT64_MAX;
	hook.watched = &watch_none;
	hook.watch_mask = 0;
	if (hook.installed) {
		heap_handlers found = compat_get_heap_handlers(hook.heap);

		if (!found.allocate || found.allocate == allocate || found.allocate == allocate_chained) {
			compat_set_heap_handlers(hook.heap, hook.previous);
			hook.installed = false;
		}
	}
}
