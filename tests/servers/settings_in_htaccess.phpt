--TEST--
An .htaccess or Apache's configuration sets the profiler for one directory alone
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Apache, Site};

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/show_outcome.inc';

$site = new Site([
    'index.php' => '',
    'always/index.php' => '',
    'always/.htaccess' => "php_value profiler.start_with_request yes\nphp_value profiler.output_name always",
    'always/off/index.php' => '',
    'always/off/.htaccess' => 'php_value profiler.mode off',
    'always/fixed/index.php' => '',
    'variable/index.php' => '',
    'variable/.htaccess' => 'SetEnv XDEBUG_TRIGGER 1',
], ['profiler.start_with_request' => 'trigger', 'profiler.output_name' => 'usual']);
$server = new Apache($site, directives: <<<APACHE
<Directory $site->root/always/fixed>
    php_admin_value profiler.start_with_request no
</Directory>
APACHE);

showOutcome($server, 'www', '/always/index.php');
showOutcome($server, 'www', '/index.php');
showOutcome($server, 'www', '/always/off/index.php');
showOutcome($server, 'www', '/always/fixed/index.php');
showOutcome($server, 'www', '/variable/index.php');
showOutcome($server, 'www', '/index.php?XDEBUG_TRIGGER=1');
echo $site->errors();
?>
--EXPECT--
www/always/index.php: 200, out/always
www/index.php: 200, not profiled
www/always/off/index.php: 200, not profiled
www/always/fixed/index.php: 200, not profiled
www/variable/index.php: 200, out/usual
www/index.php?XDEBUG_TRIGGER=1: 200, out/usual
