--TEST--
Regions in WordPress count one excerpt with and without a plugin, and none of the start-up
--SKIPIF--
<?php

use Support\{Valgrind, WordPress};

require __DIR__ . '/../support/autoload.inc';

WordPress::skipUnlessProvided();
Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\{Check, Valgrind, WordPress};

require __DIR__ . '/../support/autoload.inc';

$wordpress = new WordPress();
$wordpress->usePlugins('related-posts');
$run = new Valgrind(
    sprintf('<?php $argv[1] = %s; require %s;', var_export($wordpress->root, true), var_export(__DIR__ . '/wordpress/count-excerpt.php', true)),
    Valgrind::REGIONS_ONLY,
    [PHP_BINARY, ...WordPress::phpArguments()],
);

[$with, $without] = [$run->counts(1)->total(), $run->counts(2)->total()];
// Loading WordPress takes hundreds of millions.
Check::between('an excerpt alone', 200_000, 5_000_000, $without);
Check::between("the plugin's queries multiply that", 2, 20, $with / $without);
Check::same('nothing after the last region', 0, $run->counts()->total());
?>
--EXPECT--
ok: an excerpt alone
ok: the plugin's queries multiply that
ok: nothing after the last region
