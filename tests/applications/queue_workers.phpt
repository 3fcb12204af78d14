--TEST--
The manual's recipes give each job of Laravel's queue and of Symfony Messenger a row with its class
--SKIPIF--
<?php

use Support\Laravel;

require __DIR__ . '/../support/autoload.inc';

Laravel::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Built, Laravel, Process};

require __DIR__ . '/../support/autoload.inc';

$laravel = new Laravel();
$manual = file_get_contents(__DIR__ . '/../../docs/live-processes.md');
foreach (["Laravel's queue" => $laravel->root, 'Symfony Messenger' => __DIR__ . '/messenger'] as $name => $root) {
    preg_match("/^\\| $name \\| `(.*)` \\|$/m", $manual, $recipe);
    $folder = $laravel->scratch->folder($name);
    $command = [PHP_BINARY];
    $settings = ['extension' => Built::extension(), 'profiler.mode' => 'profile', 'profiler.output_dir' => "\"$folder\""];
    foreach ($settings + ['profiler.each_call' => $recipe[1]] as $setting => $value) {
        array_push($command, '-d', "$setting=$value");
    }
    $outcome = (new Process([...$command, 'worker.php'], $root))->wait();
    echo "$name, {$outcome->ending()}\n$outcome->stdout", implode("\n", preg_grep('/^profiler/', explode("\n", $outcome->stderr)));
    $rows = json_decode($laravel->tool('list', '--json', $folder)->stdout, true)['profiles'];
    foreach (array_reverse($rows) as $row) {
        echo "  $row[name]: $row[ended]\n";
    }
}
?>
--EXPECT--
Laravel's queue, status 0
Invoice over 700
120 orders
  App\Jobs\SendInvoice: normally
  App\Jobs\CountOrders: normally
  App\Jobs\SendInvoice: the call threw Illuminate\Database\Eloquent\ModelNotFoundException
Symfony Messenger, status 0
A day
A list
A day
  DateTime: normally
  ArrayObject: normally
  DateTime: normally
