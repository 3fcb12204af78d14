--TEST--
The map has one line for each function that ran, with its name and place
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{PerfMap, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
function twice($text) { echo strrev($text); }
function unused() { echo 'never'; }
class Cart { function add() { echo 1; } static function make() { return new self(); } function __call($name, $arguments) { echo 2; } }
twice('a'); twice('b');
Cart::make()->add(); Cart::make()->missing();
(function () { echo 3; })();
require __DIR__ . "/odd [\n\xff].php";
PHP))->file("odd [\n\xff].php", '<?php echo 4;')->ini(['profiler.mode' => 'native']);
echo implode("\n", PerfMap::take($script->run()->outcome->pid, $script->scratch));
?>
--EXPECT--
{main} [main.php:1]
twice [main.php:2]
php::strrev
Cart::make [main.php:4]
Cart->add [main.php:4]
Cart->__call [main.php:4]
{closure:main.php:7-7} [main.php:7]
require::odd [%0A%FF].php [odd [%0A%FF].php:1]
