--TEST--
One command leads through Laravel's middleware to the line of a query in a loop, and of a slow helper
--SKIPIF--
<?php

use Support\Laravel;

require __DIR__ . '/../support/autoload.inc';

Laravel::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, Laravel, Report};

require __DIR__ . '/../support/autoload.inc';

const CONTROLLER = 'app/Http/Controllers/OrderController.php';

$laravel = new Laravel();
$loop = $laravel->lineOf(CONTROLLER, '$order->customer');
$sleep = $laravel->lineOf('app/Support/Rates.php', 'usleep');

$summary = $laravel->profile('--details', 'sql', '-o', 'page.pprof')->stderr;
Check::same('run names the loop', 1, preg_match("~Repeated query: 120 times.*\n.*customers.*\n.*\n.*OrderController.php:$loop, ~", $summary));
Check::same('run names the helper', 1, preg_match("~php::usleep\n +from Rates.php:$sleep, ~", $summary));

// Without paths the line is inferred from costs, which a busy machine must not upset.
putenv('PROFILER_FAKE_CLOCK=100');
$laravel->profile('--details', 'sql', '-d', 'profiler.compensate=0', '-o', 'page.cachegrind');

foreach (['pprof', 'cachegrind'] as $format) {
    $top = Report::json('top', $file = "$laravel->root/page.$format");
    $functions = array_column($top['functions'], null, 'name');
    [$query] = $top['repeated_queries'];
    $place = fn (array $site) => [basename($site['file']), $site['line']];

    Check::same("$format: the loop's line", ['OrderController.php', $loop], $place($query['through']));
    Check::same("$format: its queries", Laravel::ORDERS, $query['calls']);
    Check::same(
        "$format: their cost",
        $functions["php::PDO->prepare $query[query]"]['inclusive_time_ns']
            + $functions["php::PDOStatement->execute $query[query]"]['inclusive_time_ns'],
        $query['inclusive_time_ns'],
    );

    $lines = array_column(Report::json('source', '*OrderController::index', $file)['lines'], 'called_time_ns', 'line');
    $helper = $functions['App\Support\Rates->current']['inclusive_time_ns'];
    Check::same("$format: the helper's cost", $helper, $lines[$laravel->lineOf(CONTROLLER, '$rates->current')]);
}

['functions' => $functions, 'total_time_ns' => $total] = Report::json('top', "$laravel->root/page.pprof");
['own_line' => $own, 'self_time_ns' => $slept] = array_column($functions, null, 'name')['php::usleep'];
Check::same("the helper's line", ['Rates.php', $sleep], $place($own));
Check::same('the view is named by its source', 1, count(preg_grep('~^require::.*/orders.blade.php$~', array_column($functions, 'name'))));
Check::same('its cost is the sleep', true, $slept >= 59e6 && $slept < $total);
?>
--EXPECT--
ok: run names the loop
ok: run names the helper
ok: pprof: the loop's line
ok: pprof: its queries
ok: pprof: their cost
ok: pprof: the helper's cost
ok: cachegrind: the loop's line
ok: cachegrind: its queries
ok: cachegrind: their cost
ok: cachegrind: the helper's cost
ok: the helper's line
ok: the view is named by its source
ok: its cost is the sleep
