--TEST--
Names match as PHP matches them, and one that is not found gets a suggestion
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('names.php', <<<'PHP'
<?php
namespace Shop;
class Cart { function total() { sleep(0); } }
(new Cart())->total();
$call = 'call_user_func';
$call('time');
PHP);
$tool->record('names.php', 'names');
$spellings = ['Sleep', 'sleep()', '\sleep', '\SLEEP()', 'php::Sleep', 'shop\cart::TOTAL', '\Shop\\\\Cart->total()', 'call_user_func'];
foreach ($spellings as $name) {
    echo strtok($tool->run("check names --rule 'calls($name) == 0'")->stdout, "\n"), "\n";
}
$tool->show("check names --rule 'calls(slep) == 0' --rule 'calls(Cart::total) == 0' --rule 'calls(exec) == 0'", 'callers Cart::totl names');
?>
--EXPECT--
broken: calls(Sleep) == 0: it is 1, and the bound 0
broken: calls(sleep()) == 0: it is 1, and the bound 0
broken: calls(\sleep) == 0: it is 1, and the bound 0
broken: calls(\SLEEP()) == 0: it is 1, and the bound 0
broken: calls(php::Sleep) == 0: it is 1, and the bound 0
broken: calls(shop\cart::TOTAL) == 0: it is 1, and the bound 0
broken: calls(\Shop\\Cart->total()) == 0: it is 1, and the bound 0
broken: calls(call_user_func) == 0: it is 1, and the bound 0
$ check names --rule 'calls(slep) == 0' --rule 'calls(Cart::total) == 0' --rule 'calls(exec) == 0'
holds: calls(slep) == 0: it is 0, and the bound 0; no function matches the name; did you mean php::sleep?
holds: calls(Cart::total) == 0: it is 0, and the bound 0; no function matches the name; did you mean Shop\Cart->total?
holds: calls(exec) == 0: it is 0, and the bound 0
$ callers Cart::totl names
php-profiler: no function in names matches 'Cart::totl'; did you mean Shop\Cart->total?
[status 2]
