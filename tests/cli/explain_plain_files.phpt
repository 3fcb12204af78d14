--TEST--
explain tells layers by names alone, and its Markdown stays short and keeps users' text as text
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

/** @param list<array{string, int, int}> $calls what {main} calls on its lines 1, 2, ...: a built-in, how often, and ms */
function cachegrind(array $calls, string $file = '/app/index.php'): string
{
    $callees = $caller = '';
    foreach ($calls as $i => [$name, $count, $ms]) {
        $name = $name[0] === '{' ? $name : "php::$name";
        $callees .= "fl=php:internal\nfn=$name\n0 {$ms}00000\n";
        $caller .= "cfl=php:internal\ncfn=$name\ncalls=$count 0\n" . ($i + 1) . " {$ms}00000\n";
    }
    return "version: 1\ncmd: $file\nevents: Time_(10ns)\n\n{$callees}fl=$file\nfn={main}\n1 0\n$caller\nsummary: 0\n";
}

$tool = new Tool();
$names = [
    'PDO->query', 'Pdo\Mysql->exec', 'mysqli_stmt->fetch', 'pg_query', 'curl_exec', 'gethostbyname', 'Redis->get',
    'Memcached->getMulti', 'apcu_fetch', 'file_get_contents', 'SplFileObject->fgets', 'session_start', 'shell_exec',
    'proc_open', 'usleep', 'opcache_compile_file', 'gc_collect_cycles', 'filter_var', 'is_array', '{gc}', '{compile}',
];
foreach ($names as $name) {
    $tool->scratch->write('one', cachegrind([[$name, 1, 100]]));
    ['layers' => $layers, 'findings' => $findings] = $tool->json('explain one');
    echo "$name: ", array_search(100_000_000, array_column($layers, 'time_ns', 'name')), ", {$findings[0]['kind']}\n";
}

$cases = [
    'nine queries' => [['PDO->query', 9, 15]],
    'ten queries' => [['PDO->query', 10, 15]],
    'a loop that is a small part' => [['PDO->query', 10, 15], ['usleep', 1, 900]],
    'a short run' => [['in_array', 500, 5], ['usleep', 1, 5], ['curl_exec', 1, 5]],
    'requests of like length' => [['curl_exec GET a.example', 1, 50], ['curl_exec GET b.example', 1, 40]],
    'one long request and a short one' => [['curl_exec GET a.example', 1, 90], ['curl_exec GET b.example', 1, 5]],
    'requests side by side' => [['curl_multi_add_handle', 20, 1], ['curl_multi_select', 50, 90]],
];
foreach ($cases as $label => $calls) {
    $tool->scratch->write('one', cachegrind($calls));
    $findings = array_map(fn (array $found) => "$found[kind] at $found[line]", $tool->json('explain one')['findings']);
    echo "$label: ", implode(', ', $findings) ?: 'nothing', "\n";
}

$texts = ['`a` <img src=x> [b](c) @d', '``e`` | f', '``` g', "\e[2Jh\xff", str_repeat('é*', 3000)];
$calls = array_map(fn (int $i) => ["PDO->query {$texts[$i % 5]} $i", 50, 100 - $i], range(0, 29));
$tool->scratch->write('many', cachegrind($calls, '/app/<b>`_i_`.php'));
$markdown = $tool->run('explain --markdown many')->stdout;
$outsideCode = preg_replace('/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/', '', $markdown);
preg_match('/Smaller findings left out: (\d+)/', $markdown, $leftOut);

Check::between('Markdown fills its room', 6000, 7999, strlen($markdown));
Check::same('and counts what it leaves out', 30, substr_count($markdown, "\n### ") + (int) $leftOut[1]);
Check::same('it is valid UTF-8 without control characters', 0, preg_match('/[\x00-\x09\x0b-\x1f]/u', $markdown));
Check::same("users' text is only in code spans", 0, preg_match('/[`<*@[]|_i_/', $outsideCode));
Check::matches('with file:line', '~`` /app/<b>`_i_`\.php:1 ``~', $markdown);
Check::same('the terminal gets no escape sequence', 0, substr_count($tool->run('explain many')->stdout, "\e"));
Check::matches('and one screen', '/^26 more; /m', $tool->run('explain many')->stdout);
Check::same('JSON has all', 30, count($tool->json('explain many')['findings']));
?>
--EXPECT--
PDO->query: sql, slow_query
Pdo\Mysql->exec: sql, slow_query
mysqli_stmt->fetch: sql, slow_query
pg_query: sql, slow_query
curl_exec: http, slow_http
gethostbyname: http, slow_http
Redis->get: cache, slow_cache
Memcached->getMulti: cache, slow_cache
apcu_fetch: cache, slow_cache
file_get_contents: files, slow_io
SplFileObject->fgets: files, slow_io
session_start: files, slow_io
shell_exec: process, slow_process
proc_open: process, slow_process
usleep: sleep, sleep
opcache_compile_file: compile, compiling
gc_collect_cycles: gc, garbage_collection
filter_var: php, slow_built_in
is_array: php, slow_built_in
{gc}: gc, garbage_collection
{compile}: compile, compiling
nine queries: nothing
ten queries: repeated_query at 1
a loop that is a small part: sleep at 2
a short run: nothing
requests of like length: serial_http at 1
one long request and a short one: slow_http at 1
requests side by side: slow_http at 2
ok: Markdown fills its room
ok: and counts what it leaves out
ok: it is valid UTF-8 without control characters
ok: users' text is only in code spans
ok: with file:line
ok: the terminal gets no escape sequence
ok: and one screen
ok: JSON has all
