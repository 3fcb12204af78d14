--TEST--
check judges each measure in each unit, alone and against a baseline
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('holding', "\u{feff}# Windows wrote this\r\n\r\n" . implode("\r\n", [
    'calls(PDO->query) == 12',
    '  calls(sleep) == 0',
    'calls(sleep) < 1',
    'calls(Acme\*) >= 24',
    'time({main}) == 0.1s',
    'time(App\Cart::total)==65ms',
    'time(Acme\*) == 60000us',
    'self_time(Acme\*) == 20000000 ns',
    'time(render) == 27%',
    'self_memory(App\Cart->total) == 1MB',
    'memory(render) == 2.5KB',
    'memory(render) > 2559B',
    'memory({main}) < 1GB',
]));
$counts = file_get_contents("{$tool->scratch->path}/counts.callgrind");
$tool->scratch->write('old', strtr($counts, ['2010' => '2000', '3000' => '2990']));
$tool->show(
    'check shop.cachegrind --rules holding',
    'check shop.cachegrind --rule "calls(PDO->query) <= 10" --rule "time(render) < 27ms" --rule "calls(render) > 1"',
    'check stacks.folded --rule "samples(parse) < 50%"',
    'check counts.callgrind --rule "instructions(total) == 2.01K" --rule "self_instructions({main}) < 1M"',
    'check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 0.5%"',
    'check counts.callgrind --baseline old --rule "instructions(total) <= baseline + 9"',
    'check old --baseline counts.callgrind --rule "instructions(total) <= baseline - 10"',
    'check old --baseline counts.callgrind --rule "calls(total) == baseline"',
);
?>
--EXPECT--
