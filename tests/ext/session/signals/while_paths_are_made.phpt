--TEST--
A signal that comes while the profiler grows or shortens its tree leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'zlib');
?>
--FILE--
<?php

use Support\{Script, Send};

require __DIR__ . '/../../../support/autoload.inc';

// Each round starts one call deeper, so its paths are all new.
$code = <<<'PHP'
<?php
function split($depth) {
    if ($depth === 0) { return abs($depth); }
    split($depth - 1);
    split($depth - 1);
}
function grow($round) { split(8); echo $round === 2 ? 'ready' : ''; grow($round + 1); }
grow(0);
PHP;
$endings = [];
for ($attempt = 0; $attempt < 12; $attempt++) {
    $settings = [
        'profiler.path_memory' => $attempt % 2 ? '64K' : '64M',
        'profiler.use_compression' => $attempt % 3 ? 0 : 1,
    ];
    $run = (new Script($code))->ini($settings)->withoutComparison()->run(Send::whenReady(SIGTERM));
    $profile = $run->profile();
    $endings[] = "{$run->outcome->ending()}, ended by {$profile->descriptions['Ended']}";

    // Every round but the last is whole, and the last call of grow() may not have reached split().
    $rounds = $profile->function('grow')->calls;
    $calls = $profile->function('split')->calls;
    if ($calls < 511 * ($rounds - 1) || $calls > 511 * $rounds) {
        echo "$calls calls in $rounds rounds\n";
    }
}
print_r(array_count_values($endings));
?>
--EXPECT--
Array
(
    [signal 15, ended by signal SIGTERM] => 12
)
