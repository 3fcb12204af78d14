--TEST--
run ends as its command did, explains its own failures, and leaves no scratch folder
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$run = 'run --extension "$EXTENSION"';
$tool->scratch->write('wait.php', '<?php echo "ready\n"; while (true) { usleep(1000); }');
$tool->scratch->write('fatal.php', '<?php nothing();');
$process = $tool->start("exec php-profiler $run -o ended wait.php");
$process->waitForOutput('ready');
$process->signal(15);
echo 'SIGTERM for the tool: ', $process->wait()->ending(), ', ', $tool->json('top ended')['notes']['Ended'], "\n";
echo 'a fatal error: ', $tool->run("$run -o fatal fatal.php")->ending(), ', ', $tool->run('top fatal')->ending(), "\n";
$tool->show(
    "$run -- sh -c 'kill -9 \$\$'",
    "$run -- true",
    "$run -- ./missing",
    "$run missing.php",
    "$run -o missing/out fatal.php",
    "$run -o - fatal.php",
    "$run --mode off fatal.php",
    "$run --mode smaple fatal.php",
    "$run --format flame fatal.php",
    'run --extension none.so fatal.php',
);
echo 'left: ', count($tool->scratch->list('tmp')), "\n";
?>
--EXPECT--
