--TEST--
A second signal ends a stuck writer at once, unless it is an echo of the first
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\{Run, Script};

require __DIR__ . '/../../../support/autoload.inc';

const ECHO_NS = 100_000_000;

/**
 * Sends SIGTERM, and SIGINT once the profiler is stuck: it complains of the missing folder to a full pipe.
 * Returns null if the machine was too slow to send an echo in time.
 */
function signalTwice(bool $asEcho): ?Run
{
    $script = Script::withFakeClock('<?php rmdir("out"); profiler_advance_clock(10); echo "ready"; sleep(3600);');
    posix_mkfifo("{$script->scratch->path}/pipe", 0600);
    $pipe = fopen("{$script->scratch->path}/pipe", 'r+');
    stream_set_blocking($pipe, false);
    $process = $script->afterShell('exec 2>pipe')->start();
    $process->waitForOutput('ready');
    foreach ([4096, 1] as $bytes) {
        while (fwrite($pipe, str_repeat('x', $bytes))) {
            continue;
        }
    }

    $start = hrtime(true);
    $process->signal(SIGTERM);
    $process->waitUntil(fn () => $script->scratch->list('tmp'), 'writing');
    $process->waitUntilBlocked();
    if (!$asEcho) {
        usleep(ECHO_NS / 1000);
        $process->signal(SIGINT);
        return $script->finish($process);
    }
    $process->signal(SIGINT);
    try {
        $process->waitUntilBlocked();
    } catch (Support\Failure $ended) {
        return hrtime(true) - $start >= ECHO_NS ? null : throw $ended;
    }
    stream_get_contents($pipe);
    return $script->finish($process);
}

echo 'later: ', signalTwice(asEcho: false)->report('tmp');
for ($run = null, $attempt = 0; !$run && $attempt < 20; $attempt++) {
    $run = signalTwice(asEcho: true);
}
echo 'echo: ', $run->report('tmp');
?>
--EXPECT--
later: signal 2, printed: ready
  Ended: signal SIGTERM
    total 10
echo: signal 15, printed: ready
  Ended: signal SIGTERM
    total 10
