--TEST--
An FPM worker samples each triggered request, with one thread made on first use
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unlessLinux();
Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Site};

use function Sampled\{callMs, checkTotal, mostMs};

use const Sampled\UNSEEN;

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

$site = new Site(['index.php' => '<?php ' . UNSEEN . <<<'PHP'
function first() { usleep(10000); }
function second() { usleep(10000); }
while (isset($_GET['XDEBUG_TRIGGER']) && unseen()) $_GET['call']();
$_GET['call']();
echo count(glob('/proc/self/task/*'));
PHP], ['profiler.mode' => 'sample', 'profiler.start_with_request' => 'trigger']);
$server = new NginxFpm($site);

$responses = array_map(
    fn (string $query) => $server->get("/index.php?call=$query"),
    ['first', 'first&XDEBUG_TRIGGER=1', 'first', 'second&XDEBUG_TRIGGER=1', 'first'],
);
Check::same('threads', ['1', '2', '2', '2', '2'], array_column($responses, 'body'));
Check::same('files', 2, count($site->files()));
[$first, $second] = [$site->profile($responses[1]->profilePath), $site->profile($responses[3]->profilePath)];
Check::between('the first request', 10, mostMs($first), callMs($first, 'first', 'php::usleep'));
Check::between('the second', 10, mostMs($second), callMs($second, 'second', 'php::usleep'));
checkTotal('the first total', $first, 50);
checkTotal('the second total', $second, 50);
Check::same('nothing carries over', false, isset($second->functions['first']));
Check::same('nothing is logged', '', $site->errors());
?>
--EXPECT--
ok: threads
ok: files
ok: the first request
ok: the second
ok: the first total
ok: the second total
ok: nothing carries over
ok: nothing is logged
