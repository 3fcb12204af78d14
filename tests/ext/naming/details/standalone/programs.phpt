--TEST--
Subprocesses are named by their program, and nothing else of the command shows
--FILE--
<?php

use Support\{Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$program = fn (string $code) => (new Script("<?php\n$code"))->ini(['profiler.details' => 'process']);

Frames::checkAnnotated('each way to start one', $program(<<<'PHP'
echo exec('/bin/echo one'); //: php::exec echo
system('NAME=two printenv NAME'); //: php::system printenv
passthru(command: 'cd / && pwd'); //: php::passthru pwd
echo shell_exec("exec 'printf' three"); //: php::shell_exec printf
pclose(popen('true', 'r')); //: php::popen true
proc_close(proc_open('true | cat', [], $pipes)); //: php::proc_open true
proc_close(proc_open(['/bin/echo', 'four'], [], $pipes)); //: php::proc_open echo
exec('$UNSET true'); //: php::exec ?
class Command { function __toString() { echo "converted\n"; return 'true'; } }
exec(new Command()); //: php::exec
try { proc_open([], [], $pipes); } catch (ValueError $e) { echo $e->getMessage(); } //: php::proc_open ?
PHP));

Frames::checkAnnotated('not among the details of "all"', $program(<<<'PHP'
exec('true'); //: php::exec
PHP)->ini(['profiler.details' => 'all']));

Frames::checkSampled('a slow program, sampled', $program(<<<'PHP'
require __DIR__ . '/unseen.inc';
while (unseen()) exec('sleep 0.03'); //: php::exec sleep
PHP)->withUnseen()->withoutComparison());

Frames::checkSecrets($program(<<<'PHP'
exec('PASSWORD="a hunter" sleep 0.03; echo hunter');
exec('PASSWORD=$(echo hunter) true --password=hunter');
proc_close(proc_open(['true', 'hunter'], [], $pipes, env_vars: ['PASSWORD' => 'hunter']));
PHP), 'exec sleep', ['hunter']);
?>
--EXPECT--
ok: each way to start one
ok: not among the details of "all"
ok: a slow program, sampled
ok: profile: every format has labels
ok: profile: no format has a secret
ok: sample: every format has labels
ok: sample: no format has a secret
