--TEST--
`attach` records in each listed mode with the frames that were open, and leaves the process as it was
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Check, Live, Script};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function work(&$kept) { $kept[] = str_repeat('x', 100 + count($kept)); usleep(2000); }
function serve() { for ($kept = []; !file_exists('stop');) { work($kept); } }
profiler_start('profile');
profiler_stop();
echo 'ready ';
serve();
echo json_encode(profiler_status()['recording']);
PHP);
$process = $script->ini(Live::SETTINGS)->start();
$process->waitForOutput('ready');
foreach (['sample', 'profile', 'memory', 'profile'] as $mode) {
    $profile = Live::attach($process->pid, $mode, 0.2);
    $callers = array_filter($profile->records, fn ($record) => $record->callee === 'work');
    Check::same(
        $mode,
        [$mode, 'php-profiler attach', ['serve'], true],
        [
            $profile->descriptions['Mode'],
            $profile->descriptions['Ended'],
            array_values(array_unique(array_column($callers, 'caller'))),
            $profile->wallNs() >= 200_000_000,
        ],
    );
}

$tool = Live::start('attach', $process->pid, '--mode', 'profile', '--seconds', 60, '-o', "{$script->scratch->path}/a");
$tool->waitUntil(fn () => str_contains($tool->stderr(), 'recording'), 'recording');
echo Live::refusal('attach', $process->pid, '-o', "{$script->scratch->path}/b");
Check::same('the stack meanwhile', ['serve', '{main}'], array_slice(Live::frames($process->pid), -2));
$tool->signal(SIGKILL);
$tool->wait();
Check::same('after the tool was killed', 'sample', Live::attach($process->pid, 'sample')->descriptions['Mode']);

$script->scratch->write('stop', '');
$run = $script->finish($process);
echo $run->outcome->stdout, ', ', count($run->files()), " file\n";
?>
--EXPECT--
ok: sample
ok: profile
ok: memory
ok: profile
status 2: php-profiler: process N is being recorded already, by another php-profiler attach
ok: the stack meanwhile
ok: after the tool was killed
ready false, 1 file
