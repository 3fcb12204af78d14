--TEST--
A request whose client hangs up leaves its profile, and the worker lives
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Apache, BuiltInServer, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

$site = fn () => new Site([
    'index.php' => '',
    'endless.php' => '<?php function talk() { while (true) { echo str_repeat("x", 65536); flush(); usleep(500); } } talk();',
]);
$servers = ['FPM' => new NginxFpm($site()), 'Apache' => new Apache($site()), 'php -S' => new BuiltInServer($site(), 3)];

foreach ($servers as $name => $server) {
    $workers = $server->workers();
    $wholeFiles = fn () => preg_grep('~/cachegrind\.out\.\d+$~', $server->site->files());
    $server->send('/endless.php')->abandon();
    $server->waitUntil($wholeFiles, 'writing the profile');
    $profile = $server->site->profile(current($wholeFiles()));

    echo "$name: {$profile->descriptions['Ended']}, {$profile->function('talk')->calls} call, ",
        "then {$server->get('/index.php')->status} from ", $workers === $server->workers() ? 'the same' : 'other', " workers\n",
        $server->site->errors();
}
?>
--EXPECT--
FPM: client disconnected, 1 call, then 200 from the same workers
Apache: client disconnected, 1 call, then 200 from the same workers
php -S: client disconnected, 1 call, then 200 from the same workers
