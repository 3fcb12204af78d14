<?php

// Sends requests, and runs `stack` and `attach` in a loop, against FPM workers that record jobs with checkpoints,
// and that fork, exit, time out and die. The live_stress test runs it briefly, and scripts/stress under sanitizers.

use Support\{Cachegrind, Check, Failure, Live, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

const PAGE = <<<'PHP'
<?php
function leaf($n) { return $n ? leaf($n - 1) + leaf($n - 1) : strlen(str_repeat('x', 1 + $n)); }
function fork() {
    $c = FFI::cdef('int fork(void); int waitpid(int, int *, int); void _exit(int);');
    ($child = $c->fork()) ? $c->waitpid($child, null, 0) : $c->_exit(leaf(8) + usleep(10_000));
}
function job($how) {
    echo leaf(9) + (new Fiber(fn () => Fiber::suspend(leaf(5))))->start();
    echo usleep(15_000), leaf(6);
    match ($how) {
        'plain' => null,
        'fork' => fork(),
        'program' => proc_close(proc_open(['true'], [], $pipes)),
        'exit' => exit(' left'),
        // What max_execution_time and request_terminate_timeout send, without the wait.
        'timeout' => posix_kill(getmypid(), 27) + leaf(40),
        'terminate' => posix_kill(getmypid(), 15),
        'crash' => posix_kill(getmypid(), 6),
        'kill' => posix_kill(getmypid(), 9),
    };
}
ob_start();
job($_GET['how']);
echo ' done';
PHP;

const ANSWERS = ['plain' => '200 54464 done', 'fork' => '200 54464 done', 'program' => '200 54464 done',
    'exit' => '200 54464 left', 'timeout' => '500 54464', 'terminate' => '502', 'crash' => '502', 'kill' => '502'];
const MODES = ['sample', 'profile', 'memory'];
const EXPECTED_REFUSALS = '/ended|no process|recorded already|does not listen|run no PHP code|sent no profile/';

/** Sends one request of a kind that `$round` chooses, and others that leave their workers alive. */
function send_round(NginxFpm $server, int $round): int
{
    $kinds = [array_keys(ANSWERS)[$round % count(ANSWERS)], 'plain', 'fork', 'plain', 'program', 'exit'];
    $trigger = ['X-Profiler-Trigger' => '1', 'X-Profiler-Mode' => MODES[$round % count(MODES)]];
    foreach ($kinds as $index => $how) {
        $pending[] = $server->send("/?how=$how", ($round + $index) % 5 ? [] : $trigger);
    }
    foreach ($kinds as $index => $how) {
        $response = $pending[$index]->response();
        $answer = $response->status === 502 ? '502' : "$response->status $response->body";
        $answer === ANSWERS[$how] || throw new Failure("The answer to $how is $answer\n{$server->log()}");
    }
    return count($kinds);
}

$site = new Site(['index.php' => PAGE], [
    'ffi.enable' => 1,
    'profiler.each_call' => 'job:how',
    'profiler.request_share' => 0.3,
    'profiler.start_with_request' => 'trigger',
    'profiler.checkpoint_seconds' => 0.005,
    'profiler.timeline' => 1,
    'profiler.cpu_time' => 1,
    // With the overhead removed, a file's costs need not add up to its wall time on a machine this busy.
    'profiler.compensate' => 0,
] + Live::SETTINGS, ['posix', 'ffi']);
$server = new NginxFpm($site, workers: 3);
$counts = ['requests' => 0, 'stacks' => 0, 'attachments' => 0, 'files' => 0];
$endings = [];

$until = microtime(true) + (float) ($argv[1] ?? 0);
for ($round = 0; $round < 2 * count(ANSWERS) || microtime(true) < $until || in_array(0, $counts); $round++) {
    $workers = $server->workers() ?: [$server->php->master()];
    $path = "{$site->scratch->path}/attached";
    $options = ['--seconds', '0.03', '--mode', MODES[$round % count(MODES)], '-o', $path];
    $tools = [
        'attachments' => Live::start('attach', $workers[$round % count($workers)], ...$options),
        'stacks' => Live::start('stack', $server->php->master()),
    ];
    $counts['requests'] += send_round($server, $round);
    // An idle worker would keep the tool waiting. Its death half-way is also a case to try.
    $tools['attachments']->signal(SIGKILL);
    foreach ($tools as $name => $tool) {
        $outcome = $tool->wait();
        $counts[$name] += $outcome->status === 0;
        if ($outcome->status && !preg_match(EXPECTED_REFUSALS, $outcome->stderr)) {
            throw new Failure("One of the $name failed: $outcome->stderr");
        }
    }
    foreach (glob("{$site->scratch->path}/out/*") as $file) {
        $endings[explode(' at ', Cachegrind::read($file)->descriptions['Ended'])[0]] = true;
        $counts['files'] += unlink($file);
    }
}

Check::same('complaints', [], preg_grep('/profiler|Sanitizer/', explode("\n", $site->errors() . $server->log())));
ksort($endings);
echo json_encode($counts), "\n", implode("\n", array_keys($endings)), "\n";
