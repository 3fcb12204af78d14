/* Calls of phpredis and Memcached, by command and the shape of the first key. phpredis has hundreds of
 * methods, and more in each release, so the names of their parameters say where the key is. */
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"
#include "redact/ascii.h"
#include "redact/key_shape.h"
#include "redact/words.h"

#define LONGEST_COMMAND 32

/* Parameters that take a key or a list of keys, and those that take values by their keys. */
#define KEY_PARAMETERS \
	"key keys str_key key_or_keys src srckey dst dstkey old_name channel channels pattern patterns "
#define PAIR_PARAMETERS "pairs key_values items streams arr_streams "

static slice name_of(const zend_function *method)
{
	return slice_of_string(method->common.function_name);
}

/* "get" for get(), getMulti() and getByKey(). Empty for the likes of getOption(). */
static slice memcached_command(const zend_function *method)
{
	slice name = name_of(method);
	size_t length = 0;

	while (length < name.length && !is_upper(name.bytes[length])) {
		length++;
	}
	return is_listed(after(name, length), " bykey delayed delayedbykey multi multibykey ")
		? (slice){name.bytes, length}
		: slice_of("");
}

static bool is_memcached(const zend_function *method)
{
	return zend_string_equals_literal(method->common.scope->name, "Memcached");
}

/* Without a `key`, it is the command alone. */
static uint32_t detail_of(slice command, const slice *key)
{
	char buffer[LONGEST_COMMAND + KEY_SHAPE_READ_BYTES + sizeof(" ://?")];
	text detail = TEXT_IN(buffer);

	text_add_bytes(&detail, command.bytes, MIN(command.length, LONGEST_COMMAND));
	for (size_t i = 0; i < detail.length; i++) {
		buffer[i] = (char) zend_toupper_ascii(buffer[i]);
	}
	if (key) {
		text_add(&detail, " ");
		key_shape_append(&detail, *key);
	}
	return detail_texts_add(DETAIL_CACHE, (slice){detail.bytes, detail.length});
}

static slice command_of(const zend_function *method)
{
	return is_memcached(method) ? memcached_command(method) : name_of(method);
}

static slice first_key(const zval *keys)
{
	const zend_string *name = NULL;
	const zval *key = Z_TYPE_P(keys) == IS_ARRAY ? argument_first_item(keys, &name) : keys;

	/* Under a name there may be a value, given to the wrong method. */
	return name ? slice_of("") : argument_string(key);
}

static uint32_t extract_key(const extractor *how, const zend_execute_data *call)
{
	slice key = first_key(call_argument(call, how->argument));

	return detail_of(command_of(call->func), &key);
}

static uint32_t extract_pairs(const extractor *how, const zend_execute_data *call)
{
	const zend_string *name = NULL;

	argument_first_item(call_argument(call, how->argument), &name);

	slice key = name ? slice_of_string(name) : slice_of("");
	return detail_of(command_of(call->func), &key);
}

/* The script is followed by its keys and values in one array, and then by the number of keys. */
static uint32_t extract_script(const extractor *how, const zend_execute_data *call)
{
	slice key = argument_string(argument_first_item(call_argument(call, 2), NULL));

	return detail_of(name_of(call->func), argument_integer(call_argument(call, 3)) > 0 ? &key : NULL);
}

static bool takes(const zend_function *method, uint32_t number, const char *parameters)
{
	return number <= method->common.num_args &&
		is_listed(slice_of(get_function_arg_name(method, number)), parameters);
}

/* The word after the command is a key only if the method of that name says so. For AUTH it is a password. */
static uint32_t extract_raw(const extractor *how, const zend_execute_data *call)
{
	slice command = up_to(argument_string(call_argument(call, how->argument)), " \t\r\n");
	slice key = argument_string(call_argument(call, how->argument + 1));
	char lower_case[LONGEST_COMMAND + 1];

	if (!command.length || command.length > LONGEST_COMMAND) {
		return NO_DETAIL;
	}
	zend_str_tolower_copy(lower_case, command.bytes, command.length);

	const zend_function *method =
		zend_hash_str_find_ptr(&call->func->common.scope->function_table, lower_case, command.length);
	if (method) {
		bool is_alone = command.length == argument_string(call_argument(call, how->argument)).length;

		return detail_of(command, is_alone && takes(method, 1, KEY_PARAMETERS PAIR_PARAMETERS) ? &key : NULL);
	}

	/* A module's commands are named like JSON.GET. */
	slice module = up_to(command, WORD_JOINERS);
	return word_is_plain(module) && word_is_plain(after(command, MIN(module.length + 1, command.length)))
		? detail_of(command, NULL)
		: NO_DETAIL;
}

static extractor extractor_of_key(const zend_function *method, uint32_t number)
{
	return (extractor){.argument = number,
		.extract = takes(method, number, KEY_PARAMETERS) ? extract_key
			: takes(method, number, PAIR_PARAMETERS)     ? extract_pairs
														 : NULL};
}

static extractor choose_for_memcached(const zend_function *method)
{
	extractor chosen = {0};

	/* Other methods have a $key too, and that of setEncodingKey() is a secret. */
	if (is_listed(memcached_command(method),
			"add append cas decrement delete get increment prepend replace set touch ")) {
		for (uint32_t number = 1; number <= method->common.num_args && !chosen.extract; number++) {
			chosen = extractor_of_key(method, number);
		}
	}
	return chosen;
}

static extractor choose(const zend_function *method)
{
	slice name = name_of(method);

	if (is_memcached(method)) {
		return choose_for_memcached(method);
	}
	if (is_listed(name, "eval eval_ro evalsha evalsha_ro evaluate evaluatesha ")) {
		return (extractor){.extract = extract_script};
	}
	if (is_listed(name, "rawcommand ")) {
		/* A cluster is first told which node to ask. */
		return (extractor){.extract = extract_raw,
			.argument = zend_string_equals_literal(method->common.scope->name, "RedisCluster") ? 2 : 1};
	}
	/* _prefix() and its kin send nothing. */
	return name.bytes[0] == '_' ? (extractor){0} : extractor_of_key(method, 1);
}

static const extractor no_extractors[] = {{0}};
static const char *const classes[] = {"redis", "rediscluster", "memcached", NULL};

const extractor_set cache_extractors = {
	.extractors = no_extractors,
	.classes = classes,
	.choose = choose,
	.kind = DETAIL_CACHE,
	.is_built_in = true,
};
