#include "ext/config/function_list.h"

#include "zend_attributes.h"

#define MOST_DIGITS 3

static bool take(slice *rest, const char *start)
{
	size_t length = strlen(start);

	if (rest->length < length || memcmp(rest->bytes, start, length) != 0) {
		return false;
	}
	*rest = (slice){rest->bytes + length, rest->length - length};
	return true;
}

static bool is_name_byte(unsigned char byte)
{
	return byte >= 0x80 || byte == '_' || byte == '\\' || (byte >= '0' && byte <= '9') ||
		((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static slice take_name(slice *rest)
{
	slice name = {rest->bytes, 0};

	while (name.length < rest->length && is_name_byte((unsigned char) name.bytes[name.length])) {
		name.length++;
	}
	*rest = (slice){rest->bytes + name.length, rest->length - name.length};
	return name;
}

static bool is_number(slice word)
{
	return word.length && word.bytes[0] >= '0' && word.bytes[0] <= '9';
}

/* 0 if it is out of range. */
static uint32_t number_in(slice word)
{
	return word.length <= MOST_DIGITS && strspn(word.bytes, "0123456789") == word.length
		? (uint32_t) ZEND_STRTOL(word.bytes, NULL, 10)
		: 0;
}

bool function_list_parse(slice item, listed_function *listed)
{
	if (!take(&item, "php::")) {
		take(&item, "\\");
	}
	*listed = (listed_function){.name = take_name(&item)};
	if (listed->name.length && (take(&item, "::") || take(&item, "->"))) {
		listed->class_name = listed->name;
		listed->name = take_name(&item);
	}
	if (take(&item, ":")) {
		take(&item, "$");
		listed->parameter = take_name(&item);
		if (!listed->parameter.length || (is_number(listed->parameter) && !number_in(listed->parameter))) {
			return false;
		}
	}
	return listed->name.length && !item.length;
}

uint32_t function_list_argument(const listed_function *listed, const zend_function *function)
{
	slice parameter = listed->parameter;

	if (!parameter.length || is_number(parameter)) {
		return parameter.length ? number_in(parameter) : 1;
	}
	for (uint32_t number = 1; number <= function->common.num_args; number++) {
		if (slice_is(parameter, get_function_arg_name(function, number))) {
			return number;
		}
	}
	return 0;
}

bool function_list_next_property(slice *properties, slice *name)
{
	return take(properties, ".") && (*name = take_name(properties)).length;
}

bool function_list_parse_with_properties(slice item, listed_function *listed, slice *properties)
{
	const char *dot = memchr(item.bytes, '.', item.length);
	size_t length = dot ? (size_t) (dot - item.bytes) : item.length;
	slice rest = *properties = (slice){item.bytes + length, item.length - length}, name;

	while (rest.length) {
		if (!function_list_next_property(&rest, &name)) {
			return false;
		}
	}
	return function_list_parse((slice){item.bytes, length}, listed) && (!dot || listed->parameter.length);
}

bool function_list_is_sensitive(const zend_function *function, uint32_t number)
{
	return zend_get_parameter_attribute_str(function->common.attributes, ZEND_STRL("sensitiveparameter"),
		MIN(number - 1, function->common.num_args));
}
