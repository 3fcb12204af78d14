--TEST--
What counts under each combination of Callgrind's --instr-atstart and --collect-atstart
--SKIPIF--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
?>
--FILE--
<?php

use Support\Valgrind;

require __DIR__ . '/../../../../support/autoload.inc';

$code = <<<'PHP'
<?php
function stretch() { for ($i = 0; $i < 10000; $i++); callgrind_dump(); }
stretch();
for ($toggles = 0; $toggles < 4; $toggles++) { echo callgrind_toggle() ? ' on' : ' off'; stretch(); }
PHP;
$stretches = [1 => 'before', 'first region', 'between', 'second region', 'after'];

foreach ([['no', 'no'], ['yes', 'no'], ['yes', 'yes'], ['no', 'yes']] as [$instrument, $collect]) {
    $run = new Valgrind($code, ["--instr-atstart=$instrument", "--collect-atstart=$collect"]);
    $counted = array_filter($stretches, fn (int $dump) => $run->counts($dump)->total() > 50000, ARRAY_FILTER_USE_KEY);
    $callers = str_contains($run->counts(array_key_last($counted))->text, 'php_execute_script') ? 'with' : 'without';
    echo "instr $instrument, collect $collect: ", implode(', ', $counted), "; $callers callers;{$run->outcome->stdout}\n";
}
?>
--EXPECT--
instr no, collect no: first region, second region; without callers; on off on off
instr yes, collect no: first region, second region; with callers; on off on off
instr yes, collect yes: before, between, after; with callers; on off on off
instr no, collect yes: between, after; without callers; on off on off
