--TEST--
run profiles a command that becomes another user, and lets no third user in
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessProgram('setpriv');
Skip::unless(shell_exec('setpriv --reuid=65534 ' . PHP_BINARY . ' -n -r "echo 1;" 2>&1') === '1', 'root, and a PHP for all');
?>
--FILE--
<?php

use Support\Built;

require __DIR__ . '/Tool.inc';

const DROP = 'setpriv --reuid=65534 --regid=65534 --clear-groups';
const STRANGER = 'setpriv --reuid=65533 --regid=65533 --clear-groups';

$tool = new Tool();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function work() { profiler_advance_clock(500); }
    work();
    eval($argv[1] ?? '');
    PHP);
chmod($tool->scratch->folder('private'), 0700);
copy(Built::extension(), "{$tool->scratch->path}/private/profiler.so");

$run = 'php-profiler run -o out --extension';
$cases = [
    'setpriv' => "$run \"\$EXTENSION\" -- " . DROP . ' php main.php',
    'a tight umask' => "umask 077; $run \"\$EXTENSION\" -- " . DROP . ' php main.php',
    'a private TMPDIR' => "TMPDIR=\$PWD/private $run \"\$EXTENSION\" -- " . DROP . ' php main.php',
    'a private extension' => "$run private/profiler.so -- " . DROP . ' php main.php',
    'no room to copy it' => "ulimit -f 32; $run private/profiler.so main.php",
];
foreach ($cases as $title => $commandLine) {
    $outcome = $tool->start("rm -f out; $commandLine")->wait();
    echo "$title: {$outcome->ending()}$outcome->stdout, {$tool->selfCosts('out')['work'][1]} ns, ";
    echo 'owner ', fileowner("{$tool->scratch->path}/out"), "\n";
}

echo "What the command links to is not read:\n";
$tool->start('cp shop.cachegrind private/secret')->wait();
$plant = '$raw = ini_get("profiler.output_dir") . "/raw."; symlink(getcwd() . "/private/secret", "{$raw}1");'
    . 'system("mkfifo {$raw}2");';
$outcome = $tool->start("$run \"\$EXTENSION\" -- " . DROP . ' php main.php ' . escapeshellarg($plant))->wait();
echo implode("\n", preg_grep('/^php-profiler: /', explode("\n", $outcome->stderr))), "\n";

echo "While it runs:\n";
$pause = escapeshellarg('profiler_stop(); echo getmypid(), " ", ini_get("profiler.output_dir"), "\n"; fgets(STDIN);');
$process = $tool->start("umask 0; exec $run private/profiler.so -- php -n main.php $pause");
$process->waitForOutput("\n");
[$pid, $inbox] = explode(' ', trim($process->stdout()), 2);
[$settings, $top] = [dirname($inbox), dirname($inbox, 2)];
echo '  the command line has the secret: ', json_encode(str_contains(file_get_contents("/proc/$pid/cmdline"), basename($settings))), "\n";
$attempts = [
    'a stranger enters the folder' => STRANGER . " test -x $top",
    'a stranger lists it' => STRANGER . " test -r $top",
    'a stranger adds to it' => STRANGER . " test -w $top",
    'a stranger enters what was taken' => STRANGER . " test -x $top/taken",
    'a stranger changes the extension' => STRANGER . " test -w $top/profiler.so",
    'the command adds settings' => DROP . " test -w $settings",
    'the command changes them' => DROP . " test -w $settings/php-profiler.ini",
];
foreach ($attempts as $title => $commandLine) {
    echo "  $title: ", json_encode($tool->start($commandLine)->wait()->status === 0), "\n";
}
echo $process->wait()->ending(), ', left: ', implode(' ', [...$tool->scratch->list('tmp'), ...$tool->scratch->list('private')]), "\n";
?>
--EXPECT--
setpriv: status 0, 500 ns, owner 0
a tight umask: status 0, 500 ns, owner 0
a private TMPDIR: status 0, 500 ns, owner 0
a private extension: status 0, 500 ns, owner 0
no room to copy it: status 0, 500 ns, owner 0
What the command links to is not read:
php-profiler: warning: the command left raw.1, which is a link or no file; it is ignored
php-profiler: warning: the command left raw.2, which is a link or no file; it is ignored
While it runs:
  the command line has the secret: false
  a stranger enters the folder: true
  a stranger lists it: false
  a stranger adds to it: false
  a stranger enters what was taken: false
  a stranger changes the extension: false
  the command adds settings: false
  the command changes them: false
status 0, left: profiler.so secret
