--TEST--
At max_files a worker logs one line, deletes nothing, and resumes when there is room
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php echo "page";'))->file('out/notes.txt', 'mine');
$server = new Server($script->ini(['profiler.start_with_request' => 'trigger', 'profiler.max_files' => 3, 'error_log' => '/dev/stderr']));
$request = fn () => $server->send(new WebRequest('/?XDEBUG_TRIGGER'));
$plain = $server->send(new WebRequest('/'));

$paths = [$request()->profilePath, $request()->profilePath];
$files = $script->scratch->list('out');
Check::same('the folder fills', [3, []], [count($files), $server->log()]);
Check::same('further requests are not profiled', true, [$request(), $request(), $request()] == [$plain, $plain, $plain]);
Check::same('nothing is deleted', $files, $script->scratch->list('out'));
echo implode("\n", $server->log()), "\n";

unlink($paths[0]);
Check::same('it resumes, until the folder is full again', [true, null], [is_file($request()->profilePath), $request()->profilePath]);
Check::same('which gets a new line', [3, 2], [count($server->stop()->files()), count($server->log())]);
?>
--EXPECT--
ok: the folder fills
ok: further requests are not profiled
ok: nothing is deleted
profiler: out holds 3 files or more, so no profile is written until you remove some, raise profiler.max_files or change profiler.output_dir
ok: it resumes, until the folder is full again
ok: which gets a new line
