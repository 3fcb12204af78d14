--TEST--
Under the default name an existing file is kept, and is no prefix of the new name
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$scripts = [
    'made before the run' => (new Script('<?php'))->afterShell('printf earlier > out/cachegrind.out.$$'),
    'made during the run' => new Script('<?php file_put_contents("out/cachegrind.out." . getmypid(), "earlier");'),
];
foreach ($scripts as $label => $script) {
    $run = $script->withoutComparison()->run();
    $pid = $run->outcome->pid;
    $files = $run->files();
    Check::matches($label, "/^cachegrind\\.out\\.$pid cachegrind\\.out\\.n[0-9a-z]{13}\\.$pid$/", implode(' ', $files));
    echo file_get_contents("{$script->scratch->path}/out/$files[0]"), "\n";
    Check::same('the new file is the profile', (string) $pid, $run->profile(name: $files[1])->header['pid']);
}
?>
--EXPECT--
ok: made before the run
earlier
ok: the new file is the profile
ok: made during the run
earlier
ok: the new file is the profile
