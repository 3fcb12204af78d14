/* Checks the settings that ask for details. */
#pragma once

#include "ext/zend/compat.h"

ZEND_INI_MH(on_update_details);
ZEND_INI_MH(on_update_detail_functions);
ZEND_INI_MH(on_update_detail_limit);
