--TEST--
At memory_limit the profile shows the heap at that moment
--FILE--
<?php

use Support\Check;

use function Held\{brief, script, units};

use const Held\{LIVE, PHP_HEAP};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

$code = <<<'PHP'
function hoard() { $local = block(1); for (;;) { $GLOBALS['kept'][] = block(10); echo $local[0]; } }
register_shutdown_function(function () { $GLOBALS['kept'] = null; echo ' ', strlen(block(1)); });
hoard();
PHP;
foreach ([PHP_HEAP, ['USE_ZEND_ALLOC' => '0', 'USE_TRACKED_ALLOC' => '1']] as $env) {
    $run = script($code, ['memory_limit' => '8M', 'display_errors' => 0])->env($env)->run();
    $profile = $run->profile();
    echo "{$run->outcome->ending()}, {$profile->descriptions['Ended']}\n";
    $held = 1 + 10 * substr_count($run->outcome->stdout, 'x');
    Check::same('all that it held', $held, units($profile->function('hoard')->inclusive[LIVE]));
}

// An allocation that fails is not counted.
echo brief(script(<<<'PHP'
function grow(&$text, $more) { $text = str_pad($text, $more); }
$text = block(10);
grow($text, 50_000_000 * $argc);
PHP, ['memory_limit' => '8M', 'display_errors' => 0])->env(PHP_HEAP)->run()->profile());

// A block that could not grow is still there. Builds of PHP differ in how far it gets.
$run = script(<<<'PHP'
function double(&$text) { for (;;) { $text .= $text; } }
register_shutdown_function(function () { echo strlen($GLOBALS['text']); });
$text = block(10);
double($text);
PHP, ['memory_limit' => '9M', 'display_errors' => 0])->env(PHP_HEAP)->run();
Check::same('its size', units((int) $run->outcome->stdout), units($run->profile()->function('double')->self[LIVE]));
?>
--EXPECT--
status 255, memory_limit at main.php:1
ok: all that it held
status 255, memory_limit at main.php:1
ok: all that it held
total 10, {main}:2 > block 10
ok: its size
