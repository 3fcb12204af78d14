#include "cli/render/page/document.h"

#include "base/escape.h"
#include "cli/render/page/assets.h"
#include "cli/support/messages.h"
#include "cli/support/secret.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"
#include "cli/support/written_file.h"

#include <errno.h>
#include <stdlib.h>

#define SHARED_FOLDER "ui/kit/"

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

static const char *asset_named(const char *name)
{
	for (const page_asset *asset = page_assets; asset->name; asset++) {
		if (strcmp(asset->name, name) == 0) {
			return asset->bytes;
		}
	}
	fail("this program was built without %s", name);
}

/* The report has all the folders that are not those of another page. */
static bool is_module_of(const document *page, slice name)
{
	static const char *const page_folders[] = {"ui/list/", "ui/heap/"};
	bool is_of_page = true;

	for (size_t i = 0; i < sizeof(page_folders) / sizeof(*page_folders); i++) {
		is_of_page &= slice_starts_with(name, page_folders[i]) ==
			slice_starts_with(slice_of(page->entry), page_folders[i]);
	}
	return slice_ends_with(name, ".js") && (is_of_page || slice_starts_with(name, SHARED_FOLDER));
}

/* Each module becomes a data: URL. The policy allows those only because an import inherits its script's
 * nonce. */
static void write_import_map(sink *out, const document *page)
{
	const char *separator = "\n\"";

	sink_text(out, "{\"imports\":{");
	for (const page_asset *asset = page_assets; asset->name; asset++) {
		if (is_module_of(page, slice_of(asset->name))) {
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

void document_write(FILE *file, const document *page, void *data)
{
	secret nonce = secret_make();
	sink out;

	(void) fprintf(file,
		"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
		"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'nonce-%s'; "
		"style-src 'nonce-%s'; img-src data:; %sbase-uri 'none'; form-action 'none'; "
		"require-trusted-types-for 'script'\">\n"
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
		"<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style nonce=\"%s\">\n",
		nonce.digits, nonce.digits, page->asks_its_server ? "connect-src 'self'; " : "", page->title,
		nonce.digits);
	for (const char *const *style = page->styles; *style; style++) {
		(void) fputs(asset_named(*style), file);
	}
	(void) fprintf(file, "</style>\n<script type=\"importmap\" nonce=\"%s\">", nonce.digits);
	sink_open(&out, write_as_script_data, file, false);
	write_import_map(&out, page);
	require_memory(sink_close(&out) == 0);
	/* The modules load while the data is still being parsed, and run after it. */
	(void) fprintf(file,
		"</script>\n<script type=\"module\" nonce=\"%s\">import \"%s\";</script>\n</head>\n<body>\n%s"
		"<script type=\"application/json\" id=\"data\">",
		nonce.digits, page->entry, asset_named(page->body));
	sink_open(&out, write_as_script_data, file, false);
	page->write_data(data, &out);
	require_memory(sink_close(&out) == 0);
	(void) fputs("</script>\n</body>\n</html>\n", file);
}

static FILE *open_new_file(char **path)
{
	*path = formatted("%s/report.XXXXXX.html", places_temporary_folder());

	int fd = mkstemps(*path, (int) strlen(".html"));
	return fd < 0 ? NULL : fdopen(fd, "w");
}

bool document_save(const char *path, const document *page, void *data, const char *(*remark)(void *data))
{
	bool to_stdout = path && strcmp(path, "-") == 0;
	char *chosen = path ? formatted("%s", to_stdout ? "the output" : path) : NULL;
	FILE *file = to_stdout ? stdout : path ? fopen(path, "w") : open_new_file(&chosen);

	if (file) {
		document_write(file, page, data);
	}

	bool written = file && (to_stdout ? fflush(file) == 0 && !ferror(file) : written_file_close(file));
	if (written) {
		report("wrote %s%s", chosen, remark ? remark(data) : "");
	} else {
		report("cannot write %s: %s", chosen, strerror(errno));
	}
	if (!written && file && !to_stdout && permissions_is_plain_file(chosen)) {
		unlink(chosen);
	}
	free(chosen);
	return written;
}
