--TEST--
Built-ins are named php::NAME after their declaring class, in the file php:internal
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
class Bag extends ArrayObject {}
strrev($argv[0]);
(new ArrayObject)->count();
(new Bag)->count();
(new RecursiveArrayIterator)->valid();
DateTime::createFromFormat('Y', '2000');
PHP);
echo Table::of($script->profile())->places();
?>
--EXPECT--
calls  function at file:line
    1  php::ArrayIterator->__construct at php:internal:0
    1  php::ArrayIterator->valid at php:internal:0
    2  php::ArrayObject->__construct at php:internal:0
    2  php::ArrayObject->count at php:internal:0
    1  php::DateTime::createFromFormat at php:internal:0
    1  php::strrev at php:internal:0
    1  {main} at main.php:1
