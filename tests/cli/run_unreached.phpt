--TEST--
run says so when the work was done by a PHP that it cannot reach
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unless(shell_exec(PHP_BINARY . ' -n -r "echo function_exists(\'pcntl_fork\');"') === '1', 'pcntl within PHP');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('own.ini', 'precision=5');
$tool->scratch->write('child.php', '<?php echo "x"; isset($argv[1]) && profiler_advance_clock((int) $argv[1]);');
// The handler runs within passthru(), and so makes that take time.
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    ob_start(function ($text) { profiler_advance_clock(1000 * strlen($text)); return ''; }, 1);
    eval($argv[1]);
    PHP);
$cases = [
    ['', 'passthru("php -n child.php");'],
    ['', 'passthru("PHP_INI_SCAN_DIR= php -c own.ini child.php");'],
    ['', 'passthru("php -c own.ini child.php 900");'],
    ['', 'passthru("php child.php 100; php -n child.php");'],
    ['', 'passthru("php -n child.php"); profiler_advance_clock(5000);'],
    ['', 'pcntl_exec(PHP_BINARY, ["-n", "child.php"]);'],
    ['', 'pcntl_exec(PHP_BINARY, ["child.php"]);'],
    ['--mode memory', '$kept = shell_exec("php -n child.php");'],
];
foreach ($cases as [$options, $code]) {
    $outcome = $tool->run("run --extension \"\$EXTENSION\" -o out $options main.php " . escapeshellarg($code));
    echo "$code {$outcome->ending()}\n";
    foreach (preg_grep('/^php-profiler: /', explode("\n", $tool->scratch->strip($outcome->stderr))) as $line) {
        echo '  ', preg_replace('/pid\d+/', 'pidN', $line), "\n";
    }
}
?>
--EXPECT--
passthru("php -n child.php"); status 0
  php-profiler: the program mostly waited for others, which left no profile. PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before that command
passthru("PHP_INI_SCAN_DIR= php -c own.ini child.php"); status 0
  php-profiler: the program mostly waited for others, which left no profile. PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before that command
passthru("php -c own.ini child.php 900"); status 0
  php-profiler: also wrote pidN.out.0002, for child.php
  php-profiler: the program mostly waited for others, whose work is in the files above
passthru("php child.php 100; php -n child.php"); status 0
  php-profiler: also wrote pidN.out.0002, for child.php
  php-profiler: the program mostly waited for others; the files above hold only some of that time. PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before that command
passthru("php -n child.php"); profiler_advance_clock(5000); status 0
pcntl_exec(PHP_BINARY, ["-n", "child.php"]); status 0
  php-profiler: the program went on to another with pcntl_exec(), which left no profile. PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before that command
pcntl_exec(PHP_BINARY, ["child.php"]); status 0
  php-profiler: also wrote pidN.out.0001, for main.php
$kept = shell_exec("php -n child.php"); status 0
  php-profiler: the program started others, which left no profile. PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before that command
