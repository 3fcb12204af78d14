--TEST--
A test that would pass on a second try fails the run, and the first try's diff is shown
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(__DIR__ . '/../../run-tests-once.php'), 'scripts/test');
?>
--FILE--
<?php

use Support\{Process, Scratch};

require __DIR__ . '/../support/autoload.inc';

// The environment must go: the runner starts php-cgi, which would take SCRIPT_FILENAME and run this test again.
const TALLY = <<<'SH'
    . "$1/scripts/lib/phpt-tests.sh"
    record_failure() { echo "recorded: $1"; }
    RUN=$(pwd -P) PASSED=0 SKIPPED=0
    cp "$1/$2" .
    env -i PATH="$PATH" TEST_PHP_EXECUTABLE="$3" ASAN_OPTIONS=detect_leaks=0 \
        "$3" -n "$2" -n -q --no-color --show-diff -W results case.phpt </dev/null >log 2>&1
    tally_phpt_results "$2" results $? 1
    SH;

/** Runs a test that prints "wrong" on its first try and "right" later, and tallies it as scripts/test does. */
function attempt(string $runner, string $code, string $expected = 'right'): void
{
    $scratch = new Scratch();
    $scratch->write('case.phpt', implode("\n", [
        '--TEST--',
        'A case',
        '--FILE--',
        "<?php echo is_file(__DIR__ . '/tries') ? 'right' : 'wrong'; $code",
        "file_put_contents(__DIR__ . '/tries', 'x', FILE_APPEND);",
        '--EXPECT--',
        $expected,
    ]));
    $command = ['bash', '-c', TALLY, 'bash', dirname(__DIR__, 2), $runner, PHP_BINARY];
    echo (new Process($command, $scratch->path))->wait()->stdout;
    preg_match('/^001\+ (.*)/m', file_get_contents("$scratch->path/log"), $diff);
    echo '  tries: ', filesize("$scratch->path/tries"), ', in the diff: ', $diff[1] ?? 'nothing', "\n";
}

echo "A pass:\n";
attempt('run-tests-once.php', 'usleep(1);', 'wrong');
echo "Retried for its code:\n";
attempt('run-tests-once.php', 'usleep(1);');
echo "Retried for its output:\n";
attempt('run-tests-once.php', 'echo is_file(__DIR__ . "/tries") ? "" : ", timed out";');
echo "By a runner that still retries:\n";
attempt('run-tests.php', 'usleep(1);');
?>
--EXPECT--
A pass:
run-tests-once.php: 1 passed, 0 failed, 0 skipped
  tries: 1, in the diff: nothing
Retried for its code:
recorded: run-tests-once.php: case.phpt
run-tests-once.php: 0 passed, 1 failed, 0 skipped
  tries: 1, in the diff: wrong
Retried for its output:
recorded: run-tests-once.php: case.phpt
run-tests-once.php: 0 passed, 1 failed, 0 skipped
  tries: 1, in the diff: wrong, timed out
By a runner that still retries:
recorded: run-tests.php: case.phpt
run-tests.php: 0 passed, 1 failed, 0 skipped
  tries: 2, in the diff: nothing
