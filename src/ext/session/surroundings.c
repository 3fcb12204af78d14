#include "ext/session/surroundings.h"

#include "ext/zend/jit.h"
#include "ext/zend/request.h"
#include "os/clock.h"
#include "os/random.h"

#include "ext/standard/info.h"

#define ID_DIGITS 12

static char machine[256];

void surroundings_startup(void)
{
	zend_string *name = php_get_uname('n');

	text_copy(machine, sizeof(machine), ZSTR_VAL(name));
	zend_string_release(name);
}

void surroundings_open(surroundings *self, fact_list *facts)
{
	char buffer[ID_DIGITS + 1];
	text id = TEXT_IN(buffer);

	*self = (surroundings){.first_peak_bytes = zend_memory_peak_usage(false)};
	text_add_digits(&id, random_number(), 16, ID_DIGITS);
	facts_set_text(facts, FACT_RECORDING_ID, id.bytes);
	facts_set_number(facts, FACT_STARTED_US, clock_calendar_us());
	facts_set_text(facts, FACT_MACHINE, machine);
	facts_set_text(facts, FACT_OPCACHE, opcache_is_on() ? "on" : "off");
}

void surroundings_update(surroundings *self)
{
	size_t peak_bytes = zend_memory_peak_usage(false);

	if (peak_bytes != self->first_peak_bytes) {
		self->peak_bytes = MAX(self->peak_bytes, peak_bytes);
	}
	self->http_status = request_is_web() ? SG(sapi_headers).http_response_code : 0;
}

void surroundings_finalise(const surroundings *self, fact_list *facts)
{
	if (self->peak_bytes) {
		facts_set_number(facts, FACT_PEAK_BYTES, self->peak_bytes);
	}
	if (self->http_status > 0) {
		facts_set_number(facts, FACT_HTTP_STATUS, (uint64_t) self->http_status);
	}
}
