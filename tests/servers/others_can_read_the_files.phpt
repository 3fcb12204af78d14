--TEST--
Workers that run as www-data write files that other users can read
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
Support\Skip::unless(posix_geteuid() === 0, 'root');
?>
--FILE--
<?php

use Support\{Apache, NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';

umask(022);
$site = fn () => new Site(['index.php' => '']);
foreach (['FPM' => new NginxFpm($site()), 'Apache' => new Apache($site())] as $name => $server) {
    $path = $server->get('/index.php')->profilePath;
    posix_seteuid(posix_getpwnam('nobody')['uid']);
    $text = file_get_contents($path);
    posix_seteuid(0);
    printf("%s: %s, %o, %s\n", $name, posix_getpwuid(fileowner($path))['name'], fileperms($path) & 0777, strtok($text, "\n"));
}
?>
--EXPECT--
FPM: www-data, 644, version: 1
Apache: www-data, 644, version: 1
