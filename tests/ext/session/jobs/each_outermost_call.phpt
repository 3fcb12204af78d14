--TEST--
Each outermost call is one recording, in every mode and however it ends
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

$code = <<<'PHP'
class SendMail {}
abstract class Base {
    function handle($job, $ns, $depth = 0) {
        spend($ns);
        $depth && $this->handle(null, $ns, $depth - 1);
        $job === 'throw' && throw new LogicException();
        $job === 'exit' && exit(3);
    }
}
class Worker extends Base {}
class Other extends Base {}
$worker = new Worker();
spend(100_000);
$worker->handle(new SendMail(), 100);
(new Other())->handle(null, 100_000);
$worker->handle(null, 100, 2);
try { $worker->handle('throw', 400); } catch (LogicException) {}
array_map($worker->handle(...), [new stdClass()], [500]);
$worker->handle('exit', 600);
PHP;
foreach (['profile', 'sample', 'memory'] as $mode) {
    $run = run_jobs('worker::HANDLE', $code, ['profiler.mode' => $mode, 'profiler.sample_interval_us' => 2_000_000_000]);
    ob_start();
    show_jobs($run);
    $shown[$mode] = ob_get_clean();
    $traced ??= $run->profiles();
}
echo $shown['profile'];
Check::same('the other modes', [$shown['profile'], $shown['profile']], [$shown['sample'], $shown['memory']]);
Check::same('calls', [1, 3, 1, 1, 1], array_values(array_map(fn ($one) => $one->function('Base->handle')->calls, $traced)));
?>
--EXPECT--
100 ns, Worker::handle(SendMail): normally
300 ns, Worker::handle: normally
400 ns, Worker::handle: the call threw LogicException
500 ns, Worker::handle(stdClass): normally
600 ns, Worker::handle: exit with status 3
ok: the other modes
ok: calls
