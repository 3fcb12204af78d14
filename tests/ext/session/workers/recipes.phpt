--TEST--
The manual's two recipes are in examples/, and work
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$checkout = dirname(realpath(__DIR__ . '/../../../../examples'));
preg_match_all('/^```php\n(.*?)^```/ms', file_get_contents("$checkout/docs/functions.md"), $recipes);
$runs = [];
foreach (['queue-worker', 'request-loop'] as $index => $name) {
    $code = file_get_contents("$checkout/examples/$name.php");
    Check::same("$name.php holds the recipe", true, str_contains($code, $recipes[1][$index]));
    $runs[] = (new Script($code))->ini(['profiler.start_with_request' => 'no'])->withoutComparison()->run();
}
[$worker, $loop] = $runs;

$jobs = [];
foreach ($worker->profiles() as $profile) {
    $jobs[] = "{$profile->descriptions['Label job']}: " . implode(', ', preg_grep('/->handle$/', array_keys($profile->functions)));
}
sort($jobs);
echo implode("\n", $jobs), "\n";

echo str_replace($loop->path(), 'THE FILE', $loop->outcome->stdout);
Check::same('the profiled request', ['/cart', 1], [$loop->profile()->descriptions['Label path'], $loop->profile()->function('App->handle')->calls]);
?>
--EXPECT--
ok: queue-worker.php holds the recipe
ok: request-loop.php holds the recipe
CountPrimes: CountPrimes->handle
CountPrimes: CountPrimes->handle
SortWords: SortWords->handle
Page /
Page /cart
  X-Xdebug-Profile-Filename: THE FILE
Page /account
ok: the profiled request
