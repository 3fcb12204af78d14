--TEST--
Labels are bounded in number and length, and no bytes in them can break the file
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

function labelled(string $code): array
{
    $run = (new Script("<?php $code"))->withoutComparison()->run();
    $names = preg_grep('/^Label /', array_keys($run->profile()->descriptions));
    return [$run->outcome->stdout, array_intersect_key($run->profile()->descriptions, array_flip($names))];
}

[$printed, $labels] = labelled(<<<'PHP'
for ($stored = 0, $i = 0; $i < 70; $i++) { $stored += profiler_label("k$i", $i); }
echo json_encode([$stored, profiler_label('k1', 'new'), profiler_label('k0', null), profiler_label('late', 1), profiler_label('later', 1)]);
PHP);
Check::same('the 65th is refused until there is room', '[64,true,true,true,false]', $printed);
Check::same('64 are written', [64, 'new', '1'], [count($labels), $labels['Label k1'], $labels['Label late']]);

[, $labels] = labelled(<<<'PHP'
profiler_label(str_repeat('k', 129), str_repeat('v', 1025));
profiler_label(str_repeat('€', 50), str_repeat('€', 400));
profiler_label(str_repeat('r', 200), 'removed');
profiler_label(str_repeat('r', 200), null);
PHP);
Check::same(
    'long ones are cut between characters',
    ['Label ' . str_repeat('k', 128) => str_repeat('v', 1024), 'Label ' . str_repeat('€', 42) => str_repeat('€', 341)],
    $labels,
);

[$printed, $labels] = labelled(<<<'PHP'
profiler_label("a\nfn=b", "c\r\nsummary: 1");
profiler_label("nul\0", "\0\xff");
profiler_label('a: b', 'space ');
profiler_label('7', PHP_INT_MIN);
echo json_encode(profiler_label('', 'no key'));
try { profiler_label('array', []); } catch (TypeError) { echo ' TypeError'; }
PHP);
Check::same('an empty key and an array are refused', 'false TypeError', $printed);
Check::same('the least integer', (string) PHP_INT_MIN, array_pop($labels));
echo json_encode($labels), "\n";
?>
--EXPECT--
ok: the 65th is refused until there is room
ok: 64 are written
ok: long ones are cut between characters
ok: an empty key and an array are refused
ok: the least integer
{"Label a%0Afn=b":"c%0D%0Asummary:%201","Label nul%00":"%00%FF","Label a%3A b":"space%20"}
