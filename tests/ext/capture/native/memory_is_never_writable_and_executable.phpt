--TEST--
Stubs lie in memory that is executable and not writable, however many there are
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Check, PerfMap, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
require 'many.php';
for ($i = 0; $i < 2500; $i++) { "f$i"(); }
readfile('/proc/self/maps');
PHP))->file('many.php', '<?php ' . implode(array_map(fn (int $i) => "function f$i() {}\n", range(0, 2499))));
$outcome = $script->ini(['profiler.mode' => 'native', 'pcre.jit' => 0])->withoutComparison()->run()->outcome;
$stubs = PerfMap::take($outcome->pid, $script->scratch);

preg_match_all('/^([0-9a-f]+)-([0-9a-f]+) (...)/m', $outcome->stdout, $mappings, PREG_SET_ORDER);
$rights = [];
foreach ($mappings as [, $start, $end, $right]) {
    [$start, $end] = [intval($start, 16), intval($end, 16)];
    if (array_filter(array_keys($stubs), fn (int $address) => $start <= $address && $address < $end)) {
        $rights[$right] = $right;
    }
}
Check::same('every function has a stub', 2500, count(preg_grep('/^f\d+ /', $stubs)));
Check::same('the rights of the stubs', ['r-x'], array_values($rights));
Check::same('no mapping is writable and executable', [], preg_grep('/^\S+ .wx/', explode("\n", $outcome->stdout)));
?>
--EXPECT--
ok: every function has a stub
ok: the rights of the stubs
ok: no mapping is writable and executable
