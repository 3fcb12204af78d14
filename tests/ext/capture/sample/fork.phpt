--TEST--
A child samples itself, into a file of its own
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
Skip::unless(!getenv('SKIP_TSAN'), 'threads in the child of a fork, which ThreadSanitizer does not support');
?>
--FILE--
<?php

use Support\Check;

use function Sampled\{checkTotal, script};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/sampled.inc';

// In a child, LeakSanitizer warns that it cannot suspend the parent's threads.
$run = script(<<<'PHP'
function before() { while (unseen()) usleep(10000); }
function in_child() { while (unseen()) spin(10); }
function in_parent() { while (unseen()) spin(10); }
before();
if (pcntl_fork()) { in_parent(); pcntl_wait($status); echo $status; } else { in_child(); }
PHP)->env(['LSAN_OPTIONS' => 'detect_leaks=0'])->run();

$found = $profiles = [];
foreach ($run->profiles() as $profile) {
    $process = (int) $profile->header['pid'] === $run->outcome->pid ? 'parent' : 'child';
    $profiles[$process] = $profile;
    $found[$process] = array_values(array_intersect(['before', 'in_child', 'in_parent'], array_keys($profile->functions)));
}
ksort($found);
Check::same('both end well', ['status 0', '0'], [$run->outcome->ending(), $run->outcome->stdout]);
Check::same('each has its own work', ['child' => ['in_child'], 'parent' => ['before', 'in_parent']], $found);
checkTotal("the parent's total", $profiles['parent'], 100);
checkTotal("the child's total", $profiles['child'], 50);
?>
--EXPECT--
ok: both end well
ok: each has its own work
ok: the parent's total
ok: the child's total
