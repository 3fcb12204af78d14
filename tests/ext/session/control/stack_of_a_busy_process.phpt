--TEST--
`stack` gets a whole stack from a process that never rests, and cuts a deep one short
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function leaf($n) { return $n ? leaf($n - 1) + 1 : crc32(uniqid('', true)); }
function down($n) { if ($n) { down($n - 1); return; } echo 'deep'; fgets(STDIN); }
echo 'ready';
while (!file_exists('stop')) { leaf(20); }
down(500);
ini_set('memory_limit', '256M');
echo 'runaway ';
down(1_000_000);
PHP);
$process = $script->ini(Live::SETTINGS)->start();
$process->waitForOutput('ready');
for ($i = 0; $i < 20; $i++) {
    $frames = implode(' ', Live::frames($process->pid));
    echo preg_match('/^(php::\w+ )?(leaf ){0,21}{main}$/', $frames) ? '' : "torn: $frames\n";
}
$script->scratch->write('stop', '');
$process->waitForOutput('deep');
$process->waitUntilBlocked();
[$stack] = Live::stacks($process->pid);
echo count($stack['frames']), " and {$stack['frames_left_out']} more\n";
$process->send("\n");
$process->waitForOutput('runaway deep');
$outcome = Live::tool('stack', $process->pid);
echo $outcome->stderr, ltrim((string) strrchr(rtrim($outcome->stdout), "\n")), "\n";
echo $script->finish($process)->outcome->ending(), "\n";
?>
--EXPECT--
200 and 303 more
and at least 9800 more
status 0
