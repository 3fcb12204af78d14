--TEST--
A write that fails half way is logged, leaves no part behind, and spares the earlier file
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

$code = '<?php echo "ran";';
for ($i = 0; $i < 2000; $i++) {
    $name = 'f' . md5($i);
    $code .= "\nfunction $name(\$n) { return abs(\$n); } $name(\$argc);";
}
foreach (['latest' => 0, 'latest.gz' => 1] as $file => $compression) {
    $run = (new Script($code))
        ->ini(['profiler.output_name' => 'latest', 'profiler.use_compression' => $compression])
        ->file("out/$file", 'earlier')
        ->afterShell('ulimit -f 8')
        ->mayLog()
        ->run();
    Check::logged('the cause and the fix', $run, 'file size limit', 'ulimit -f');
    echo $run->outcome->stdout, ', ', implode(' ', $run->files()), ': ', file_get_contents($run->path()), "\n";
}
?>
--EXPECT--
ok: the cause and the fix
ran, latest: earlier
ok: the cause and the fix
ran, latest.gz: earlier
