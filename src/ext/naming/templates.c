#include "ext/naming/templates.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>

#define BLADE_OPENING "/**PATH "
#define BLADE_CLOSING " ENDPATH**/"
#define SHORTEST_HASH 32

#ifdef PHP_WIN32
#define OPEN_FLAGS (O_RDONLY | O_BINARY)
#else
#define OPEN_FLAGS (O_RDONLY | O_NONBLOCK | O_CLOEXEC)
#endif

/* getTemplateName() returns a literal, which can be read without running it. */
void templates_name_class(
	symbol_parts *parts, const zend_class_entry *scope, char buffer[TEMPLATE_NAME_BYTES])
{
	if (strncmp(ZSTR_VAL(scope->name), SYMBOL_TWIG_PREFIX, strlen(SYMBOL_TWIG_PREFIX)) != 0) {
		return;
	}

	const zend_function *getter =
		zend_hash_str_find_ptr(&scope->function_table, ZEND_STRL("gettemplatename"));
	if (getter && getter->type == ZEND_USER_FUNCTION && getter->op_array.last_literal &&
		Z_TYPE(getter->op_array.literals[0]) == IS_STRING) {
		text name = text_in(buffer, TEMPLATE_NAME_BYTES);

		text_add(&name, SYMBOL_TWIG_PREFIX);
		text_add(&name, Z_STRVAL(getter->op_array.literals[0]));
		parts->class_name = (slice){name.bytes, name.length};
	}
}

bool templates_may_be_compiled(slice path)
{
	size_t tail = SHORTEST_HASH + strlen(".php");

	return path.length > tail &&
		strspn(path.bytes + path.length - tail, "0123456789abcdef") == SHORTEST_HASH &&
		!strstr(path.bytes, "://");
}

/* Blade ends the file with a comment that holds the template's path. */
void templates_name_file(symbol_parts *parts, char buffer[TEMPLATE_NAME_BYTES])
{
	int programs_errno = errno, fd = open(parts->place.bytes, OPEN_FLAGS);
	ssize_t length = 0;

	if (fd >= 0) {
		/* In a shorter file this fails, and stays at the start. */
		zend_lseek(fd, -TEMPLATE_NAME_BYTES, SEEK_END);
		length = read(fd, buffer, TEMPLATE_NAME_BYTES);
		close(fd);
	}
	errno = programs_errno;

	const char *start = length > 0 ? zend_memnrstr(buffer, ZEND_STRL(BLADE_OPENING), buffer + length) : NULL;
	const char *end =
		start ? zend_memnstr(start + strlen(BLADE_OPENING), ZEND_STRL(BLADE_CLOSING), buffer + length) : NULL;
	if (end) {
		parts->place = (slice){start + strlen(BLADE_OPENING), (size_t) (end - start) - strlen(BLADE_OPENING)};
	}
}
