#include "cli/support/units.h"

#include "base/text.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

/* Rising within each kind. */
static const struct {
	unit kind;
	const char *name;
	double factor;
} scales[] = {{UNIT_NS, "ns", 1}, {UNIT_NS, "us", 1e3}, {UNIT_NS, "µs", 1e3}, {UNIT_NS, "ms", 1e6},
	{UNIT_NS, "s", 1e9}, {UNIT_BYTES, "B", 1}, {UNIT_BYTES, "KB", 1024}, {UNIT_BYTES, "MB", 1048576},
	{UNIT_BYTES, "GB", 1073741824}, {UNIT_COUNT, "", 1}, {UNIT_COUNT, "K", 1e3}, {UNIT_COUNT, "M", 1e6},
	{UNIT_COUNT, "G", 1e9}};

#define SCALE_COUNT (sizeof(scales) / sizeof(*scales))

int metric_find(const profile *source, const char *name)
{
	for (uint32_t i = 0; i < source->metric_count; i++) {
		if (strcasecmp(source->metrics[i].name, name) == 0) {
			return (int) i;
		}
	}
	/* A profile that was sampled by the CPU clock calls that its time. */
	return strcasecmp(name, metric_of(METRIC_ON_CPU).name) == 0 ? profile_find_metric(source, METRIC_CPU)
																: -1;
}

const char *unit_suffix(unit kind)
{
	return kind == UNIT_NS ? "_ns" : kind == UNIT_BYTES ? "_bytes" : "";
}

static void add_grouped(text *out, uint64_t count)
{
	uint64_t group = 1;

	while (count / group >= 1000) {
		group *= 1000;
	}
	text_add_number(out, count / group);
	while ((group /= 1000)) {
		text_add(out, ",");
		text_add_digits(out, count / group % 1000, 10, 3);
	}
}

amount_text amount_format(double value, unit kind)
{
	amount_text result;
	size_t chosen = SCALE_COUNT;

	if (kind == UNIT_COUNT) {
		text out = TEXT_IN(result.bytes);

		text_add(&out, value <= -0.5 ? "-" : "");
		add_grouped(&out, (uint64_t) fmin(fabs(value) + 0.5, 1e19));
		return result;
	}
	for (size_t i = 0; i < SCALE_COUNT; i++) {
		if (scales[i].kind == kind &&
			(chosen == SCALE_COUNT ||
				(scales[i].factor > scales[chosen].factor && fabs(value) >= scales[i].factor))) {
			chosen = i;
		}
	}
	value /= scales[chosen].factor;

	int decimals = scales[chosen].factor == 1 || fabs(value) >= 100 ? 0 : fabs(value) >= 10 ? 1 : 2;
	(void) snprintf(result.bytes, sizeof(result.bytes), "%.*f %s", decimals, value, scales[chosen].name);
	return result;
}

double unit_factor(const char *name, unit kind)
{
	for (size_t i = 0; i < SCALE_COUNT; i++) {
		if (scales[i].kind == kind && strcasecmp(scales[i].name, name) == 0) {
			return scales[i].factor;
		}
	}
	return 0;
}

double duration_parse_ns(const char *option, const char *typed)
{
	static const struct {
		const char *name;
		double seconds;
	} long_units[] = {{"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
	char *name;
	double number = strtod(typed, &name);
	bool has_number = name != typed && number >= 0;
	double factor = unit_factor(name += strspn(name, " "), UNIT_NS);

	for (size_t i = 0; i < sizeof(long_units) / sizeof(*long_units); i++) {
		factor = strcasecmp(name, long_units[i].name) == 0 ? long_units[i].seconds * 1e9 : factor;
	}
	if (!has_number || factor == 0) {
		fail("%s takes a time with its unit, such as 250ms, 30s, 10m, 2h or 1d, not '%s'", option, typed);
	}
	return number * factor;
}
