--TEST--
check exits with 2, and never passes, when it cannot judge a rule
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('cut', substr(file_get_contents("{$tool->scratch->path}/shop.cachegrind"), 0, -40));
$tool->scratch->write('comments', "# nothing\n");
$tool->scratch->write('empty', '');
$tool->show(
    'check shop.cachegrind --rule "calls(PDO->qeury) <= 10" --rule "calls(render) == 2"',
    'check counts.callgrind --rule "calls(typo) < 10%"',
    'check cut --rule "calls(sleep) == 0"',
    'check empty --rule "calls(sleep) == 0"',
    'check stacks.folded --rule "calls(sleep) == 0"',
    'check shop.cachegrind --rule "instructions(render) < 1G"',
    'check shop.cachegrind --rule "time(render) < 200" --rule "memory(render) < 1s" --rule "calls(render) < 5ms"',
    'check shop.cachegrind --rule "time(render) <= baseline"',
    'check shop.cachegrind --baseline cut --rule "time(render) <= baseline"',
    'check shop.cachegrind --baseline counts.callgrind --rule "calls(render) <= baseline"',
    'check shop.cachegrind --rule "time < 1s"',
    'check shop.cachegrind --rule "time(render) != 1s"',
    'check shop.cachegrind --rule "time(render) < 1e999s"',
    'check shop.cachegrind --rule "time(render) < baseline * 2"',
    'check shop.cachegrind --rules comments',
    'check shop.cachegrind --rules missing',
    'check shop.cachegrind --rules tmp --rule "calls(render) == 2"',
);
?>
--EXPECT--
$ check shop.cachegrind --rule "calls(PDO->qeury) <= 10" --rule "calls(render) == 2"
cannot be judged: calls(PDO->qeury) <= 10: no function matches the name; did you mean php::PDO->query?
holds: calls(render) == 2: it is 2, and the bound 2
[status 2]
$ check counts.callgrind --rule "calls(typo) < 10%"
cannot be judged: calls(typo) < 10%: no function matches the name
[status 2]
$ check cut --rule "calls(sleep) == 0"
cannot be judged: calls(sleep) == 0: the profile is not whole
php-profiler: warning: cut is cut off; this is what it holds
[status 2]
$ check empty --rule "calls(sleep) == 0"
php-profiler: empty: the file is empty
[status 2]
$ check stacks.folded --rule "calls(sleep) == 0"
cannot be judged: calls(sleep) == 0: the profile is sampled, and has no counts of calls
[status 2]
$ check shop.cachegrind --rule "instructions(render) < 1G"
cannot be judged: instructions(render) < 1G: the profile does not measure that
[status 2]
$ check shop.cachegrind --rule "time(render) < 200" --rule "memory(render) < 1s" --rule "calls(render) < 5ms"
cannot be judged: time(render) < 200: its unit must be ns, us, ms, s or %
cannot be judged: memory(render) < 1s: its unit must be B, KB, MB, GB or %
cannot be judged: calls(render) < 5ms: its unit must be none, K, M, G or %
[status 2]
$ check shop.cachegrind --rule "time(render) <= baseline"
cannot be judged: time(render) <= baseline: it needs --baseline FILE
[status 2]
$ check shop.cachegrind --baseline cut --rule "time(render) <= baseline"
cannot be judged: time(render) <= baseline: the baseline is not whole, or does not measure that
php-profiler: warning: cut is cut off; this is what it holds
[status 2]
$ check shop.cachegrind --baseline counts.callgrind --rule "calls(render) <= baseline"
cannot be judged: calls(render) <= baseline: no function in the baseline matches the name
[status 2]
$ check shop.cachegrind --rule "time < 1s"
php-profiler: cannot read the rule 'time < 1s': it must begin like calls(NAME), time(NAME) or self_time(NAME)
[status 2]
$ check shop.cachegrind --rule "time(render) != 1s"
php-profiler: cannot read the rule 'time(render) != 1s': after the name, write <, <=, ==, >= or >
[status 2]
$ check shop.cachegrind --rule "time(render) < 1e999s"
php-profiler: cannot read the rule 'time(render) < 1e999s': the bound must be a number with its unit, or baseline
[status 2]
$ check shop.cachegrind --rule "time(render) < baseline * 2"
php-profiler: cannot read the rule 'time(render) < baseline * 2': after baseline, write + or - and an amount, as in baseline + 10%
[status 2]
$ check shop.cachegrind --rules comments
php-profiler: check takes at least one profile and one rule; see php-profiler check --help
[status 2]
$ check shop.cachegrind --rules missing
php-profiler: cannot read missing: No such file or directory
[status 2]
$ check shop.cachegrind --rules tmp --rule "calls(render) == 2"
php-profiler: cannot read tmp: Is a directory
[status 2]
