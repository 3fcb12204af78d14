--TEST--
A block that is older than the recording is charged its growth alone, to the byte
--SKIPIF--
<?php

if (PHP_DEBUG) {
    die('skip a debug build tells the size that was asked for, not what a block takes');
}
?>
--FILE--
<?php

use function Held\script;

use const Held\{LIVE, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

// Each has what exists beforehand, and what is done to it. A hash table takes 40 bytes a bucket, a list 16.
$cases = [
    'a string, twice' => ['$x = block(1); $y = block(1);', '$x .= $y; $x .= $y;'],
    'a list' => ['$x = []; add($x, 0, 1024, 1);', 'add($x, 1024, 4096, 1);'],
    'the smallest hash table' => ['$x = []; add($x, 0, 8, -1);', 'add($x, 8, 9, -1);'],
    'a hash table, three times' => ['$x = []; add($x, 0, 1024, -1);', 'add($x, 1024, 8192, -1);'],
    'a huge hash table' => ['$x = []; add($x, 0, 65536, -1);', 'add($x, 65536, 65537, -1);'],
    'grown and freed' => ['$x = []; add($x, 0, 1024, -1);', 'add($x, 1024, 2048, -1); $x = null;'],
    'a copy is new' => ['$x = []; add($x, 0, 1024, -1); $y = $x;', 'add($x, 1024, 2048, -1);'],
    'so is a stranger of twice the size' => [
        '$x = []; add($x, 0, 1024, -1);',
        '$y = str_repeat("x", 81920 - 32 + $zero); $x = null;',
    ],
    'a pause is like the time before' => [
        '$x = []; add($x, 0, 0, -1);',
        'callgrind_toggle(); add($x, 0, 1024, -1); callgrind_toggle(); add($x, 1024, 2048, -1);',
    ],
];
foreach ($cases as $title => [$before, $during]) {
    $run = script(<<<PHP
    function add(&\$array, \$from, \$to, \$sign) { for (; \$from < \$to; \$from++) { \$array[\$sign * \$from - (int) (\$sign < 0)] = 1; } }
    function main(\$zero) {
        \$warm = []; add(\$warm, 0, 1, 1);
        $before
        \$usage = memory_get_usage();
        callgrind_toggle();
        $during
        \$usage = memory_get_usage() - \$usage;
        profiler_stop();
        echo \$usage;
        return [\$x, \$y ?? 0];
    }
    main(\$argc - 1);
    PHP, ['profiler.start_with_request' => 'no'])->env(PHP_HEAP)->withoutComparison()->run();
    echo "$title: live {$run->profile()->summary[LIVE]}, PHP {$run->outcome->stdout}\n";
}
?>
--EXPECT--
a string, twice: live 204800, PHP 204800
a list: live 49152, PHP 49152
the smallest hash table: live 320, PHP 320
a hash table, three times: live 286720, PHP 286720
a huge hash table: live 2621440, PHP 2621440
grown and freed: live 0, PHP -41016
a copy is new: live 81976, PHP 81976
so is a stranger of twice the size: live 81920, PHP 40904
a pause is like the time before: live 40960, PHP 81976
