--TEST--
The manual has a row for every setting and function, and names no others
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_dir(__DIR__ . '/../../docs'), 'the manual');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../support/autoload.inc';

/** @return list<string> what the pattern captures in these pages */
function found(string $pattern, string ...$pages): array
{
    preg_match_all($pattern, implode(array_map(file_get_contents(...), $pages)), $matches);
    return array_values(array_unique($matches[1]));
}

chdir(__DIR__ . '/../../docs');
$extension = new ReflectionExtension('profiler');
$settings = str_replace('profiler.', '', array_keys($extension->getINIEntries()));
$functions = array_keys($extension->getFunctions());
$missing = fn (array $names, array $from) => array_values(array_diff($names, $from));

Check::same('every setting has a row', [], $missing($settings, found('/^\| `(\w+)` \|/m', 'settings.md', 'sampling.md')));
Check::same('every function has a row', [], $missing($functions, found('/`(\w+)\(/', 'functions.md')));

$fileTypes = ['so', 'log', 'stub', 'dll', 'ini', 'h', 'c'];
$named = found('/(?<![\w.-])profiler\.(\w+)/', ...glob('*.md'));
Check::same('no other setting is named', [], $missing($named, [...$settings, ...$fileTypes]));
$named = found('/\b((?:profiler|callgrind)_\w+)\(/', ...array_diff(glob('*.md'), ['internals.md']));
Check::same('no other function is named', [], $missing($named, $functions));
?>
--EXPECT--
ok: every setting has a row
ok: every function has a row
ok: no other setting is named
ok: no other function is named
