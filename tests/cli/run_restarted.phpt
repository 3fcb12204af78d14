--TEST--
run shows the process that Composer's xdebug-handler restarts
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(is_file('/usr/share/php/Composer/XdebugHandler/autoload.php'), 'php-composer-xdebug-handler');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('app.php', <<<'PHP'
    <?php
    error_reporting(E_ALL & ~E_DEPRECATED);
    set_include_path('/usr/share/php');
    require 'Composer/XdebugHandler/autoload.php';
    class Restarter extends Composer\XdebugHandler\XdebugHandler {
        protected function requiresRestart(bool $default): bool { return !getenv('IS_WORKER'); }
    }
    function work() { return str_repeat('x', 1000000); }
    function worker() { profiler_advance_clock(9000); }
    $restarter = new Restarter('app');
    in_array('persistent', $argv) && $restarter->setPersistent();
    $restarter->check();
    $kept = getenv('IS_WORKER') ? worker() : work();
    in_array('worker', $argv) && system('IS_WORKER=1 php app.php');
    echo "output\n";
    exit(7);
    PHP);
$commands = [
    'app.php',
    'app.php persistent worker',
    '--mode memory app.php',
    '-- sh -c "php app.php; exit 3"',
    '-- php -n app.php',
];
foreach ($commands as $arguments) {
    $outcome = $tool->run("run --extension \"\$EXTENSION\" -o out $arguments");
    $names = array_intersect(array_keys(array_column($tool->json('top -n 0 out')['functions'], null, 'name')), ['work', 'worker']);
    $text = "$arguments: {$outcome->ending()}, " . json_encode($outcome->stdout) . ', out has ' . json_encode([...$names]) . "\n";
    foreach (preg_grep('/^php-profiler: |Warning/', explode("\n", $tool->scratch->strip($outcome->stderr))) as $line) {
        $text .= "  $line\n";
    }
    echo preg_replace('/pid\d+/', 'pidN', $text);
}
?>
--EXPECT--
app.php: status 7, "output\n", out has ["work"]
  php-profiler: also wrote pidN.out.0001, for app.php
app.php persistent worker: status 7, "output\noutput\n", out has ["work"]
  php-profiler: also wrote pidN.out.0001, for app.php
  php-profiler: also wrote pidN.out.0003, for app.php
--mode memory app.php: status 7, "output\n", out has ["work"]
  php-profiler: also wrote pidN.out.0001, for app.php
-- sh -c "php app.php; exit 3": status 3, "output\n", out has ["work"]
  php-profiler: also wrote pidN.out.0001, for app.php
-- php -n app.php: status 7, "output\n", out has []
  php-profiler: the program restarted PHP, and the new process left no profile. It gets only the settings of ini files, so do not start the first with -n
