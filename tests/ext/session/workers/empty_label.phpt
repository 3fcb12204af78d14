--TEST--
A label with an empty value leaves a well-formed file
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$profile = (new Script('<?php profiler_label("user", ""); profiler_label("job", "mail");'))->profile();
Check::same('the next label', 'mail', $profile->descriptions['Label job']);
?>
--EXPECT--
ok: the next label
