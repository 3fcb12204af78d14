/* The files of src/tool/page, which embed.awk turns into C when the tool is built. */
#ifndef PROFILER_TOOL_HTML_PAGE_ASSETS_H
#define PROFILER_TOOL_HTML_PAGE_ASSETS_H

extern const char page_body[], page_style[], page_script[];

#endif
