--TEST--
There is no thread before the first recording, and it does not wake after the last
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unless(!getenv('SKIP_TSAN'), 'a build without ThreadSanitizer, which has a thread of its own');
?>
--FILE--
<?php

use Support\Check;

use function Sampled\script;

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$run = script(<<<'PHP'
function others() { return array_values(array_diff(glob('/proc/self/task/*'), ['/proc/self/task/' . getmypid()])); }
function wake_ups() { return (int) explode("\nvoluntary_ctxt_switches:", file_get_contents(others()[0] . '/status'))[1]; }
$before = count(others());
profiler_start();
while (wake_ups() < 20) usleep(1000);
profiler_stop();
$stopped = wake_ups();
usleep(100000);
echo json_encode([$before, count(others()), wake_ups() - $stopped]);
PHP, ['profiler.start_with_request' => 'no'])->run();

[$before, $after, $wakeUps] = json_decode($run->outcome->stdout);
Check::same('threads before', 0, $before);
Check::same('threads after', 1, $after);
// The thread may still be on its way to sleep, past a lock.
Check::between('wake-ups in 100 intervals', 0, 3, $wakeUps);
?>
--EXPECT--
ok: threads before
ok: threads after
ok: wake-ups in 100 intervals
