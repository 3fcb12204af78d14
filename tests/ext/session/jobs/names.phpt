--TEST--
A listed argument names the job without running any code; bad and unmatched names are logged
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

show_jobs(run_jobs('Queue::take, run:envelope.message, byText:2, secret:key, App\\\\Typo::handle', <<<'PHP'
interface Queue {}
class Redis2 implements Queue { static function take($work) { $work(); } }
class Envelope { function __construct(private $message) {} }
class Magic { function __get($name) { echo 'ran'; return 'magic'; } }
function run($envelope, $ns) { spend($ns); }
function byText($ns, $name) { spend($ns); }
function secret(#[SensitiveParameter] $key) { spend(500); }
run(new Envelope(new ArrayObject()), 100);
run(new Magic(), 200);
byText(300, "two\nlines");
Redis2::take(function () { byText(200, 'first'); byText(200, 'second'); });
secret('password');
PHP));
foreach (['run.message', 'run:job.', 'run()', implode(',', array_fill(0, 33, 'f'))] as $bad) {
    echo preg_replace('/=.* is ignored/', '', run_jobs($bad, '')->log()[0]), "\n";
}
?>
--EXPECT--
100 ns, ArrayObject: normally
200 ns, run(Magic): normally
300 ns, two%0Alines: normally
400 ns, first: normally
500 ns, secret: normally
profiler: profiler.each_call: App\Typo::handle was never called in this process; check its spelling and its namespace
profiler: profiler.each_call: use names such as work or App\Worker::handle with commas between them, and add :job or :envelope.message for the argument that names the job
profiler: profiler.each_call: use names such as work or App\Worker::handle with commas between them, and add :job or :envelope.message for the argument that names the job
profiler: profiler.each_call: use names such as work or App\Worker::handle with commas between them, and add :job or :envelope.message for the argument that names the job
profiler: profiler.each_call: list at most 32 functions
