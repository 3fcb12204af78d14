#include "cli/render/page/page.h"

#include "base/escape.h"
#include "cli/render/page/assets.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define NONCE_BYTES 16

/* In JSON a "<" can only be within a string, where its escape means the same and ends no element. */
static int write_as_script_data(void *file, const void *bytes, size_t length)
{
	for (const char *next = bytes, *end = next + length; next < end;) {
		const char *sign = memchr(next, '<', (size_t) (end - next));

		(void) fwrite(next, 1, (size_t) ((sign ? sign : end) - next), file);
		(void) fputs(sign ? "\\u003c" : "", file);
		next = sign ? sign + 1 : end;
	}
	return 0;
}

static void make_nonce(char nonce[2 * NONCE_BYTES + 1])
{
	unsigned char bytes[NONCE_BYTES];

	if (getentropy(bytes, sizeof(bytes)) != 0) {
		fail("cannot get random bytes for the page's security policy: %s", strerror(errno));
	}
	for (size_t i = 0; i < sizeof(bytes); i++) {
		(void) snprintf(nonce + 2 * i, 3, "%02x", bytes[i]);
	}
}

static const char *asset_named(const char *name)
{
	for (const page_asset *asset = page_assets; asset->name; asset++) {
		if (strcmp(asset->name, name) == 0) {
			return asset->bytes;
		}
	}
	fail("this program was built without %s", name);
}

/* Each module becomes a data: URL. The policy allows those only because an import inherits its script's
 * nonce. */
static void write_import_map(sink *out)
{
	const char *separator = "\n\"";

	sink_text(out, "{\"imports\":{");
	for (const page_asset *asset = page_assets; asset->name; asset++) {
		if (strcmp(strrchr(asset->name, '.'), ".js") == 0) {
			sink_text(out, separator);
			sink_text(out, asset->name);
			sink_text(out, "\":\"data:text/javascript,");
			escape_to_sink(out, slice_of(asset->bytes), "\"#%\\");
			/* Or else a stack trace would quote the whole URL. */
			sink_text(out, "//%23 sourceURL=");
			sink_text(out, asset->name);
			separator = "\",\n\"";
		}
	}
	sink_text(out, "\"}}");
}

/* Errors stay in `file`. */
static void write_html(FILE *file, page_data *data)
{
	char nonce[2 * NONCE_BYTES + 1];
	sink out;

	make_nonce(nonce);
	(void) fprintf(file,
		"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
		"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'nonce-%s'; "
		"style-src 'nonce-%s'; img-src data:; base-uri 'none'; form-action 'none'; "
		"require-trusted-types-for 'script'\">\n"
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
		"<link rel=\"icon\" href=\"data:,\">\n<title>Profile</title>\n"
		"<style nonce=\"%s\">\n%s%s%s%s%s</style>\n<script type=\"importmap\" nonce=\"%s\">",
		nonce, nonce, nonce, asset_named("ui/theme.css"), asset_named("ui/panes.css"),
		asset_named("ui/explanation.css"), asset_named("ui/layout.css"), asset_named("ui/timeline.css"),
		nonce);
	sink_open(&out, write_as_script_data, file, false);
	write_import_map(&out);
	require_memory(sink_close(&out) == 0);
	/* The modules load while the data is still being parsed, and run after it. */
	(void) fprintf(file,
		"</script>\n<script type=\"module\" nonce=\"%s\">import "
		"\"ui/start.js\";</script>\n</head>\n<body>\n%s"
		"<script type=\"application/json\" id=\"data\">",
		nonce, asset_named("ui/body.html"));
	sink_open(&out, write_as_script_data, file, false);
	page_data_write(data, &out);
	require_memory(sink_close(&out) == 0);
	(void) fputs("</script>\n</body>\n</html>\n", file);
}

static FILE *open_new_file(char **path)
{
	*path = formatted("%s/report.XXXXXX.html", places_temporary_folder());

	int fd = mkstemps(*path, (int) strlen(".html"));
	return fd < 0 ? NULL : fdopen(fd, "w");
}

bool page_write(const char *path, view *shown, view *before, const options *given)
{
	bool to_stdout = path && strcmp(path, "-") == 0;
	char *chosen = path ? formatted("%s", to_stdout ? "the output" : path) : NULL;
	page_data data;

	page_data_open(&data, shown, before, given);

	FILE *file = to_stdout ? stdout : path ? fopen(path, "w") : open_new_file(&chosen);
	if (file) {
		write_html(file, &data);
	}

	bool written = file && !(ferror(file) | (to_stdout ? fflush(file) : fclose(file)));
	if (written) {
		report("wrote %s%s", chosen,
			data.holds_source ? "; it holds source code, which --no-source leaves out" : "");
	} else {
		report("cannot write %s: %s", chosen, strerror(errno));
	}
	if (!written && file && !to_stdout && permissions_is_plain_file(chosen)) {
		unlink(chosen);
	}
	page_data_close(&data);
	free(chosen);
	return written;
}
