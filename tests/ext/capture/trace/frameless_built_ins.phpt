--TEST--
Built-ins that PHP 8.4 calls without a frame are counted
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function clean($text) { return preg_match('/x/', trim($text)) + (int) str_contains($text, 'y'); }
for ($i = $sum = 0; $i < 500; $i++) { $sum += clean(" x$i "); }
echo $sum;
PHP);
echo Table::of($script->profile())->calls();
?>
--EXPECT--
calls  function
  500  clean
  500  php::preg_match
  500  php::str_contains
  500  php::trim
    1  {main}
