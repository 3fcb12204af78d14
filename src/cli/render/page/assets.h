/* The files of ui, which embed.awk turns into C when the tool is built. */
#pragma once

typedef struct page_asset {
	const char *name;  /* As modules import it: "ui/data/report.js". */
	const char *bytes; /* Ends with its only NUL. */
} page_asset;

/* The last has no name. */
extern const page_asset page_assets[];
