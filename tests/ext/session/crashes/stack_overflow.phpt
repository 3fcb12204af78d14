--TEST--
An overflow of the C stack leaves a profile in every mode, also in a fiber, unless PHP's own limit comes first
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, which would report the crash');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['profile', 'sample', 'memory'] as $mode) {
    // From 8.3, a fiber always has PHP's limit.
    foreach (['down();', PHP_VERSION_ID < 80300 ? '(new Fiber("down"))->start();' : 'down();'] as $start) {
        $run = (new Script("<?php\nfunction down() { array_map('down', [1]); }\n$start"))
            ->afterShell('ulimit -c 0; ulimit -s 1024')
            ->ini(['profiler.mode' => $mode, 'zend.max_allowed_stack_size' => -1])
            ->run();
        ['Ended' => $ended, 'Stack' => $stack] = $run->profile()->descriptions;
        $shape = '/^(php::array_map < )?(down at main.php:2 < php::array_map < ){7}.* < and more$/';
        echo "$mode: {$run->outcome->ending()}, $ended", preg_match($shape, $stack) ? '' : ": $stack", "\n";
    }
}

$run = (new Script('<?php function down() { array_map("down", [1]); } try { down(); } catch (Error) { echo "caught"; }'))
    ->afterShell('ulimit -c 0; ulimit -s 1024')
    ->run();
Check::same('by default', PHP_VERSION_ID < 80300 ? 'signal SIGSEGV' : 'normally', $run->profile()->descriptions['Ended']);
?>
--EXPECT--
profile: signal 11, signal SIGSEGV
profile: signal 11, signal SIGSEGV
sample: signal 11, signal SIGSEGV
sample: signal 11, signal SIGSEGV
memory: signal 11, signal SIGSEGV
memory: signal 11, signal SIGSEGV
ok: by default
