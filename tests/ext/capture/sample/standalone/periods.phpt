--TEST--
period_seconds writes one profile after another, with flat memory
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unless(!getenv('SKIP_ASAN'), 'an allocator that reuses freed memory');
?>
--FILE--
<?php

use Support\{Check, Profile};

use function Sampled\{samples, script};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$run = script(<<<'PHP'
function job($n) { eval("usleep(300 + $n % 2);"); }
function until_files($count) { for ($n = 0; count(scandir('out')) - 2 < $count; $n++) job($n); }
function kilobytes() { return (int) explode('RssAnon:', file_get_contents('/proc/self/status'))[1]; }
until_files(20);
$before = kilobytes();
until_files(120);
echo kilobytes() - $before;
PHP, ['profiler.period_seconds' => '0.004'])->run();

$profiles = $run->profiles();
$early = array_filter($profiles, fn (Profile $profile) => $profile->wallNs() < 4_000_000);
$surplus = array_map(fn (Profile $profile) => samples($profile) - $profile->wallNs() / 1e6, $profiles);
Check::between('files', 120, INF, count($profiles));
Check::between('only the last is short', 0, 1, count($early));
Check::between('none repeats earlier samples', -INF, 2, max($surplus));
$wallMs = array_sum(array_map(fn (Profile $profile) => $profile->wallNs() / 1e6, $profiles));
$samples = array_sum(array_map(fn ($profile) => samples($profile), $profiles));
Check::between('they hold samples', 0.9 * 4 * (count($profiles) - 1), $wallMs + count($profiles), $samples);
Check::between('growth in kilobytes', -INF, 256, (int) $run->outcome->stdout);
?>
--EXPECT--
ok: files
ok: only the last is short
ok: none repeats earlier samples
ok: they hold samples
ok: growth in kilobytes
