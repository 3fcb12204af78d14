#include "ext/naming/details/curl_multis.h"

#include "ext/zend/compat.h"
#include "base/vector.h"

/* We do not hear of a CurlMultiHandle's end, so its list may outlive it while a transfer has its handle.
 * That is why the two roles share no field. */
typedef struct links {
	/* As a CurlMultiHandle. */
	uint32_t first;
	/* As a transfer. */
	uint32_t multi, previous, next;
} links;

/* By an object's handle. */
ZEND_TLS vector table = {.item_bytes = sizeof(links)};

static links *links_of(uint32_t handle)
{
	return vector_at(&table, handle);
}

static void take_out(links *self)
{
	*(self->previous ? &links_of(self->previous)->next : &links_of(self->multi)->first) = self->next;
	if (self->next) {
		links_of(self->next)->previous = self->previous;
	}
	*self = (links){.first = self->first};
}

void curl_multis_move(uint32_t transfer, uint32_t multi)
{
	uint32_t highest = MAX(transfer, multi);

	if (transfer < table.count && links_of(transfer)->multi) {
		take_out(links_of(transfer));
	}
	if (multi && (highest < table.count || vector_extend_zeroed(&table, highest + 1 - table.count))) {
		links *self = links_of(transfer);

		self->multi = multi;
		self->next = links_of(multi)->first;
		links_of(multi)->first = transfer;
		if (self->next) {
			links_of(self->next)->previous = transfer;
		}
	}
}

uint32_t curl_multis_first(uint32_t multi)
{
	return multi < table.count ? links_of(multi)->first : 0;
}

uint32_t curl_multis_next(uint32_t transfer)
{
	return links_of(transfer)->next;
}

void curl_multis_clear(void)
{
	vector_free(&table);
}
