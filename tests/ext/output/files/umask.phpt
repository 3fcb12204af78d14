--TEST--
A profile's permissions follow the umask
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl', 'posix');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'at the end' => ['', null],
    'at a signal' => ['posix_kill(getmypid(), SIGTERM);', null],
    'replacing a file' => ['', 'latest'],
];
foreach ($cases as $label => [$code, $name]) {
    foreach (['022', '077', '002'] as $umask) {
        $script = (new Script("<?php $code"))->ini(['profiler.output_name' => $name])->afterShell("umask $umask");
        if ($name) {
            chmod($script->scratch->write("out/$name", 'earlier'), 0640);
        }
        $run = $script->withoutComparison()->run();
        printf("%s, umask %s: %o\n", $label, $umask, fileperms($run->path()) & 0777);
    }
}
?>
--EXPECT--
at the end, umask 022: 644
at the end, umask 077: 600
at the end, umask 002: 664
at a signal, umask 022: 644
at a signal, umask 077: 600
at a signal, umask 002: 664
replacing a file, umask 022: 644
replacing a file, umask 077: 600
replacing a file, umask 002: 664
