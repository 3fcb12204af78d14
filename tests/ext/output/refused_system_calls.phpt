--TEST--
A refused link costs no profile, and a failed close is not reported as success
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../support/autoload.inc';

Skip::unlessStrace();
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$script = fn (string ...$strace) => (new Script('<?php echo basename(dirname(profiler_stop()));'))
    ->under('strace', '-o', 'calls', ...$strace)->withoutComparison()->mayLog();

foreach (['ENOENT', 'EPERM'] as $error) {
    foreach ([null, 'latest'] as $name) {
        $run = $script('-e', "inject=linkat:error=$error")->ini(['profiler.output_name' => $name])->run();
        Check::same("linkat() answers $error", ['out', 'profiler_stop()', []], [$run->outcome->stdout, $run->profile()->descriptions['Ended'], $run->log()]);
    }
}

$dryRun = $script('-e', 'trace=close,linkat');
$dryRun->run();
$lastBeforeLink = substr_count(strstr(file_get_contents("{$dryRun->scratch->path}/calls"), 'linkat(', true), 'close(');
$run = $script('-e', "inject=close:error=ENOSPC:when=$lastBeforeLink")->run();
Check::logged('close() answers ENOSPC', $run, 'cannot write to out', 'the disk is full');
Check::same('the file is in the spare folder alone', ['tmp', [], 'profiler_stop()'], [$run->outcome->stdout, $run->files(), $run->profile('tmp')->descriptions['Ended']]);
?>
--EXPECT--
ok: linkat() answers ENOENT
ok: linkat() answers ENOENT
ok: linkat() answers EPERM
ok: linkat() answers EPERM
ok: close() answers ENOSPC
ok: the file is in the spare folder alone
