--TEST--
A crash leaves a whole profile with the signal and the stack, and the process dies as it would have
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('pcntl', 'posix', 'ffi');
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which would report the crash');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$crashes = [
    'profile' => [
        'FFI::cdef("size_t strlen(size_t);")->strlen(8)',
        'FFI::cdef("void abort(void);")->abort()',
        'posix_kill(getmypid(), SIGBUS)',
        'posix_kill(getmypid(), SIGILL)',
        'posix_kill(getmypid(), SIGFPE)',
        'pcntl_signal(SIGSEGV, fn () => 0); pcntl_signal(SIGSEGV, SIG_DFL); posix_kill(getmypid(), SIGSEGV)',
        'pcntl_sigprocmask(SIG_BLOCK, [SIGALRM]); posix_kill(getmypid(), SIGALRM); posix_kill(getmypid(), SIGSEGV)',
    ],
    'sample' => ['(new Fiber(fn () => posix_kill(getmypid(), SIGSEGV)))->start()'],
    'memory' => ['posix_kill(getmypid(), SIGABRT)'],
];
foreach ($crashes as $mode => $statements) {
    foreach ($statements as $statement) {
        $run = Script::withFakeClock("<?php\nfunction crash() { profiler_advance_clock(100); $statement; }\ncrash();")
            ->afterShell('ulimit -c 0')
            ->ini(['profiler.mode' => $mode, 'profiler.slower_than_ms' => 1000, 'profiler.sample_interval_us' => 2e9])
            ->run();
        ['Ended' => $ended, 'Stack' => $stack] = $run->profile()->descriptions;
        echo "{$run->outcome->ending()}, {$run->profile()->wallNs()} ns, $ended: $stack\n";
    }
}
?>
--EXPECT--
signal 11, 100 ns, signal SIGSEGV: crash at main.php:2 < {main} at main.php:3
signal 6, 100 ns, signal SIGABRT: crash at main.php:2 < {main} at main.php:3
signal 7, 100 ns, signal SIGBUS: php::posix_kill < crash at main.php:2 < {main} at main.php:3
signal 4, 100 ns, signal SIGILL: php::posix_kill < crash at main.php:2 < {main} at main.php:3
signal 8, 100 ns, signal SIGFPE: php::posix_kill < crash at main.php:2 < {main} at main.php:3
signal 11, 100 ns, signal SIGSEGV: php::posix_kill < crash at main.php:2 < {main} at main.php:3
signal 11, 100 ns, signal SIGSEGV: php::posix_kill < crash at main.php:2 < {main} at main.php:3
signal 11, 100 ns, signal SIGSEGV: php::posix_kill < {closure:main.php:2-2} at main.php:2 < {fiber} < php::Fiber->start < crash at main.php:2 < {main} at main.php:3
signal 6, 100 ns, signal SIGABRT: php::posix_kill < crash at main.php:2 < {main} at main.php:3
