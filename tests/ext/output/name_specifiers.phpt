--TEST--
output_name expands Xdebug's specifiers
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../support/autoload.inc';

function expand(string $pattern, ?Script &$script = null, ?int &$pid = null): string
{
    $script = (new Script(''))->file('my app/v1.2:x.php', '<?php')->withoutComparison();
    $run = $script
        ->arguments("{$script->scratch->path}/my app/v1.2:x.php")
        ->ini(['profiler.output_name' => "\"$pattern\""])
        ->env(['HTTP_HOST' => 'a.test:80', 'REQUEST_URI' => '/ \\.?&+:*"<>|=-', 'UNIQUE_ID' => 'id/1'])
        ->run();
    $pid = $run->outcome->pid;
    return basename($run->path());
}

$name = expand('%p,%c,%s', $script, $pid);
$folder = $script->scratch->path;
Check::same('%p, %c and %s', "$pid," . crc32($folder) . ',' . strtr($folder, '/\\: ', '____') . '_my_app_v1.2_x_php', $name);

$before = time();
[$seconds, $precise, $random] = explode(',', expand('%t,%u,%r'));
Check::between('%t', $before - 1, time() + 1, $seconds);
Check::between('%u', $before - 1, time() + 2, $precise);
Check::matches('%t and %u have their digits', '/^\d+ \d+\.\d{6}$/', "$seconds $precise");
Check::matches('%r', '/^[0-9a-f]{6}$/', $random);
Check::between('%r varies', 2, 3, count(array_unique([$random, expand('%r'), expand('%r')])));

echo expand('%H,%R,%U'), "\n";
echo expand('percent%%,unknown%z,missing%S,last%'), "\n";
?>
--EXPECT--
ok: %p, %c and %s
ok: %t
ok: %u
ok: %t and %u have their digits
ok: %r
ok: %r varies
a_test_80,_____________=-,id_1
percent%,unknown,missing,last%
