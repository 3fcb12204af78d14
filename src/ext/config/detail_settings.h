/* Checks the settings that ask for details. */
#ifndef PROFILER_EXTENSION_DETAILS_DETAIL_SETTINGS_H
#define PROFILER_EXTENSION_DETAILS_DETAIL_SETTINGS_H

#include "extension/compat.h"

ZEND_INI_MH(on_update_details);
ZEND_INI_MH(on_update_detail_functions);
ZEND_INI_MH(on_update_detail_limit);

#endif
