--TEST--
The profile shows the heap before PHP takes it apart, however the script ends
--FILE--
<?php

use function Held\show;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

show([
    'globals and statics' => 'function cache() { static $kept; $kept = block(2); } cache(); $global = block(1);',
    'destructors and shutdown functions' => <<<'PHP'
        class Holder { public $data; function __destruct() { $this->data = null; echo strlen(block(7)); } }
        $holder = new Holder(); $holder->data = block(3); $other = block(1);
        register_shutdown_function(function () { $GLOBALS['other'] = block(9); });
        PHP,
    'exit' => '$global = block(1); function leave() { $local = block(2); exit(strlen($local) % 7); } leave();',
    'an uncaught exception' => '$global = block(1); function fail() { $local = block(2); throw new Error($local[0]); } fail();',
    'a fatal error' => 'function fail() { $local = block(2); eval("function fail() {}"); echo $local; } fail();',
]);
?>
--EXPECT--
globals and statics
  total 3, cache:1 > block 2, {main}:1 > block 1, {main}:1 > cache 2
destructors and shutdown functions
  total 4, {main}:2 > block 4
exit
  total 1, {main}:1 > block 1
an uncaught exception
  total 1, {main}:1 > block 1
a fatal error
  total 2, fail:1 > block 2, {main}:1 > fail 2
