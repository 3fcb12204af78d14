--TEST--
Stray bytes in the script's path do not break the header
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script(''))->file("odd\n\xff.php", '<?php');
echo $script->arguments("{$script->scratch->path}/odd\n\xff.php")->profile()->header['cmd'], "\n";
?>
--EXPECT--
odd%0A%FF.php
