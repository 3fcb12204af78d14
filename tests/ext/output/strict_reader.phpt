--TEST--
The reader that checks every test's profile rejects a break of each rule
--FILE--
<?php

use Support\{Cachegrind, Failure, Table};

require __DIR__ . '/../../support/autoload.inc';

$valid = <<<'TEXT'
version: 1
creator: xdebug 3 compatible (profiler 0.1.0)
cmd: a.php
pid: 1
part: 1
desc: Mode: profile
desc: Wall time: 0.000700 ms
desc: Overhead removed: 0.000100 ms
positions: line

events: Time_(10ns) Memory_(bytes)

fl=(1) a.php
fn=(1) work
3 50 8

fl=(1)
fn=(2) {main}
1 10 0
cfl=(1)
cfn=(1)
calls=3 0 0
9 50 8

summary: 60 8


TEXT;
echo Table::of(Cachegrind::parse($valid))->all();

$breaks = [
    ['xdebug 3 compatible ', ''],
    ["pid: 1\npart: 1", "part: 1\npid: 1"],
    ['positions:', "php: 8.2\npositions:"],
    ['work', "wo\0rk"],
    ['work', "wo\xffrk"],
    ['work', '<work>'],
    ['work', '{main}'],
    ['3 50 8', '3 50 8 '],
    ['3 50 8', '3 50'],
    ['3 50 8', '3 50 -8'],
    ['3 50 8', '3 50 18446744073709551608'],
    ['3 50 8', "3 20 8\n4 30 0"],
    ['fn=(2)', 'fn=(3)'],
    ['cfn=(1)', 'cfn=(1) work'],
    ['cfn=(1)', 'cfn=(3)'],
    ['cfn=(1)', 'cfn=(3) later'],
    ['cfl=(1)', 'cfl=(2) b.php'],
    ["\nfl=(1)\n", "\n"],
    ["\nfl=(1)\n", "\nfl=(1)\nfn=(1)\n3 0 0\n\nfl=(1)\n"],
    ['calls=3', 'calls=0'],
    ['{main}', 'main'],
    ["\nsummary", "\nfl=(1)\nfn=(3) stray\n1 0 0\n\nsummary"],
    ['9 50 8', '9 40 8'],
    ['summary: 60', 'summary: 61'],
    ['0.000700', '0.000720'],
    ["60 8\n\n", '60 8'],
];
foreach ($breaks as [$from, $to]) {
    try {
        Cachegrind::parse(str_replace($from, $to, $valid));
        echo "accepted: $to\n";
    } catch (Failure $failure) {
        echo preg_replace('/^Bad cachegrind file: | \(line .*/', '', $failure->getMessage()), "\n";
    }
}
?>
--EXPECT--
calls      self inclusive  function
    3       500       500  work
    1       100       600  {main}
calls inclusive  caller:line => callee
    3       500  {main}:9 => work
the digits of the creator are not a version above 2.1
expected the process id
expected the positions
a control byte
invalid UTF-8
a "<" in a name
the function name has two ids
a trailing space
expected one cost for each event
a cost is not a natural number
a cost is not a natural number
expected a call record or a blank line
the function ids are not dense
the function id is defined twice
the function id is not defined
later is called before its block
work has two files
expected a block or the summary
work has more than one block
expected a call count above zero
there is no {main}
stray is not beneath {main}
the summary of Time_(10ns) is 60, but {main} and its calls cost 50
the summary of Time_(10ns) is 61, but self costs sum to 60
the wall time (720 ns) is not the summary (600 ns) plus the overhead removed (100 ns)
the last line is cut short
