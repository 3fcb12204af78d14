--TEST--
The header gives the status of an exit, wherever it is called
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'no exit' => ['', 'quit();'],
    'without a status' => ['exit("bye")', 'quit();'],
    'shutdown function' => ['exit(4)', 'register_shutdown_function("quit");'],
    'destructor' => ['exit(5)', 'class A { function __destruct() { quit(); } } $a = new A;'],
    'fiber' => ['exit(6)', '(new Fiber("quit"))->start();'],
    'generator' => ['exit(7)', 'function produce() { yield; quit(); } foreach (produce() as $value);'],
];
foreach ($cases as $label => [$exit, $code]) {
    $script = Script::withFakeClock("<?php function quit() { profiler_advance_clock(10); $exit; } $code");
    echo "$label: ", $script->run()->report();
}
?>
--EXPECT--
no exit: status 0
  Ended: normally
    total 10, {main} > quit 10
without a status: status 0, printed: bye
  Ended: exit with status 0
    total 10, {main} > quit 10
shutdown function: status 4
  Ended: exit with status 4
    total 10, {main} > quit 10
destructor: status 5
  Ended: exit with status 5
    total 10, A->__destruct > quit 10, {main} > A->__destruct 10
fiber: status 6
  Ended: exit with status 6
    total 10, php::Fiber->start > {fiber} 10, {fiber} > quit 10, {main} > php::Fiber->start 10
generator: status 7
  Ended: exit with status 7
    total 10, produce > quit 10, {main} > produce 10
