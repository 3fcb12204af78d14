--TEST--
Two snapshots of a WordPress worker name the cache that grows, and not the churn beside it
--SKIPIF--
<?php

use Support\{Skip, WordPress};

require __DIR__ . '/../support/autoload.inc';

WordPress::skipUnlessProvided();
Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Built, Check, Process, Report, Scratch, WordPress};

require __DIR__ . '/../support/autoload.inc';

const JOBS = 100;

/** @return array<string, array> the difference that JOBS jobs make to a warm worker, by function, largest first */
function changes(WordPress $wordpress, string ...$options): array
{
    $out = (new Scratch())->path;
    $worker = new Process([
        PHP_BINARY,
        ...WordPress::phpArguments(),
        '-dextension=' . Built::extension(),
        '-dprofiler.mode=memory',
        '-dprofiler.snapshot_signal=USR2',
        "-dprofiler.output_dir=$out",
        __DIR__ . '/wordpress/digest-worker.php',
        $wordpress->root,
        ...$options,
    ]);
    $snapshots = fn () => glob("$out/cachegrind.out.n*");
    foreach ([range(1, 10), range(11, 10 + JOBS)] as $taken => $jobs) {
        $worker->send(implode("\n", $jobs) . "\n");
        $worker->waitForOutput('job ' . end($jobs) . ':');
        $worker->signal(SIGUSR2);
        $worker->waitUntil(fn () => count($snapshots()) > $taken, 'the snapshot');
    }
    Check::same('the worker runs on to its end', 'status 0', $worker->wait()->ending());
    return array_column(Report::json('diff', '--metric', 'live', '-n', '0', ...$snapshots())['functions'], null, 'name');
}

function per_job(?array $change, string $cost): float
{
    return $change ? ($change['after'][$cost] - $change['before'][$cost]) / JOBS : 0;
}

$wordpress = new WordPress();
$leaking = changes($wordpress);
echo 'grew most: ', array_key_first($leaking), "\n";
Check::between('each query stays', 500, 2000, per_job($leaking['unread_posts'], 'inclusive_live_bytes'));
Check::between('rendering allocates far more', 100_000, INF, per_job($leaking['render_digest'], 'inclusive_allocated_bytes'));
Check::between('and keeps none of it', -10, 10, per_job($leaking['render_digest'], 'inclusive_live_bytes'));

$flushing = changes($wordpress, '--flush');
Check::between('flushing the cache ends the growth', -50, 50, per_job($flushing['{main}'], 'inclusive_live_bytes'));
?>
--EXPECT--
ok: the worker runs on to its end
grew most: WP_Query->get_posts
ok: each query stays
ok: rendering allocates far more
ok: and keeps none of it
ok: the worker runs on to its end
ok: flushing the cache ends the growth
