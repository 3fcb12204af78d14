--TEST--
On a real program, function names and call counts equal Xdebug's
--SKIPIF--
<?php

use Support\{ParserProgram, Skip};

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(getenv('PROFILER_TEST_PEERS') && is_file(getenv('PROFILER_TEST_PEERS') . '/xdebug.so'), 'Xdebug');
Skip::unless(ParserProgram::isAvailable(), 'PHP-Parser');
?>
--FILE--
<?php

use Support\{Check, ParserProgram};

require __DIR__ . '/../../../../support/autoload.inc';

/** Xdebug writes one block for each call. */
function countBlocks(string $path): array
{
    $names = $calls = [];
    foreach (new SplFileObject($path) as $line) {
        if (preg_match('/^fn=\((\d+)\)(?: (.+))?$/', $line, $match)) {
            $name = $names[$match[1]] ??= $match[2];
            $calls[$name] = ($calls[$name] ?? 0) + 1;
        }
    }
    return $calls;
}

$script = ParserProgram::script();
$functions = array_diff_key($script->profile()->functions, ['{gc}' => 0, '{compile}' => 0]);
$ours = array_map(fn ($function) => $function->calls, $functions);

$script->withoutComparison()->env(['XDEBUG_MODE' => null, 'XDEBUG_CONFIG' => null])->ini([
    'profiler.mode' => 'off',
    'zend_extension' => getenv('PROFILER_TEST_PEERS') . '/xdebug.so',
    'xdebug.mode' => 'profile',
    'xdebug.output_dir' => $script->scratch->folder('xdebug'),
    'xdebug.use_compression' => 0,
]);
$theirs = countBlocks($script->run()->path('xdebug'));

// PHP runs no frame for a file that only declares things, unless an extension replaces the executor as Xdebug does.
$isFrameless = fn ($name) => str_starts_with($name, 'require::') && !isset($ours[$name]);
$theirs = array_filter($theirs, fn ($name) => !$isFrameless($name), ARRAY_FILTER_USE_KEY);
// PHP-Parser's lexer restores xdebug.scream, and so calls this twice as often where Xdebug is loaded.
unset($theirs['php::ini_set'], $ours['php::ini_set']);

Check::between('includes compared', 5, PHP_INT_MAX, count(preg_grep('/^require::/', array_keys($theirs))));
Check::between('functions compared', 200, PHP_INT_MAX, count($theirs));
Check::same('differences', [[], []], [array_diff_assoc($theirs, $ours), array_diff_assoc($ours, $theirs)]);
?>
--EXPECT--
ok: includes compared
ok: functions compared
ok: differences
