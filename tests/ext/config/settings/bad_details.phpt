--TEST--
A bad detail setting gets one line that says what to use, and a secret parameter is never a label
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$code = <<<'PHP'
<?php
function login($user, #[SensitiveParameter] $password) {}
login('ann', 'hunter2');
login('bob', 'hunter2');
PHP;
$cases = [
    ['profiler.details' => 'sql,redis'],
    ['profiler.detail_functions' => 'login:0'],
    ['profiler.detail_functions' => 'A::'],
    ['profiler.detail_limit' => '0'],
    ['profiler.detail_functions' => 'login:password'],
    ['profiler.detail_functions' => 'login:name'],
];
foreach ($cases as $settings) {
    $run = (new Script($code))->ini($settings)->mayLog()->run();
    echo preg_replace('/^\[.*?\] /m', '', $run->outcome->stderr), $run->profile()->functions['login']->calls, " calls\n";
}
?>
--EXPECT--
profiler: profiler.details=sql,redis is ignored: use sql, http, urls, cache, process or hooks, several with commas between them, or everything
2 calls
profiler: profiler.detail_functions=login:0 is ignored: use names such as render or App\Bus::send with commas between them, and add :2 or :name for another argument than the first
2 calls
profiler: profiler.detail_functions=A:: is ignored: use names such as render or App\Bus::send with commas between them, and add :2 or :name for another argument than the first
2 calls
profiler: profiler.detail_limit=0 is ignored: use a whole number from 1 to 1000000
2 calls
profiler: profiler.detail_functions: calls of login() are not labelled, because that is a #[SensitiveParameter]
2 calls
profiler: profiler.detail_functions: calls of login() are not labelled, because it has no parameter $name
2 calls
