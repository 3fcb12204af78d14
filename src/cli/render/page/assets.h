/* The files of ui, which embed.awk turns into C when the tool is built. */
#pragma once

extern const char page_body[], page_style[], page_script[];
