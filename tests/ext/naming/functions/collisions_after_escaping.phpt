--TEST--
Names stay unique when escaping or numbering would make two of them equal
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
foreach (['a<', 'a%3C', 'a%3C#2', "b ", 'b'] as $index => $file) { for ($i = 0; $i <= $index; $i++) { include $file; } }
PHP);
foreach (['a<', 'a%3C', 'a%3C#2', 'b ', 'b'] as $file) {
    $script->file($file, '<?php profiler_advance_clock(10);');
}
$calls = [];
foreach ($script->profile()->functions as $name => $function) {
    if (str_starts_with($name, 'include::')) {
        $calls[] = $function->calls;
    }
}
sort($calls);
echo implode(' ', $calls), "\n";
?>
--EXPECT--
1 2 3 4 5
