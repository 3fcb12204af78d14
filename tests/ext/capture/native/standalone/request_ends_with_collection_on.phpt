--TEST--
A request that ends with collection on does not leave it on for the next
--SKIPIF--
<?php

use Support\{Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Check, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

$run = new Valgrind(<<<'PHP'
<?php
for ($i = 0; $i < 100000; $i++);
callgrind_dump();
echo json_encode(callgrind_toggle()), ' ';
for ($i = 0; $i < 100000; $i++);
callgrind_dump();
PHP, Valgrind::REGIONS_ONLY, [getenv('TEST_PHP_CGI_EXECUTABLE'), '-q', '-T', '2']);
[, $first, $between, $second] = array_map(fn (int $dump) => $run->counts($dump)->total(), [1, 2, 3, 4]);

Check::same('both toggles switch on', 2, substr_count($run->outcome->stdout, 'true'));
Check::between('both regions count', 0.99, 1.01, $second / $first);
Check::between('between them, only the end of the first request counts', 1, $first / 4, $between);
?>
--EXPECT--
ok: both toggles switch on
ok: both regions count
ok: between them, only the end of the first request counts
