--TEST--
The holder is named first in the leaks of Doctrine, Monolog and Laravel, at the size that emptying it frees
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\Laravel::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Built, HeapSnapshot, Laravel, Process};

require __DIR__ . '/../support/autoload.inc';

$laravel = new Laravel();
foreach (['doctrine', 'monolog', 'laravel'] as $name) {
    $settings = ['-dextension=' . Built::extension(), '-dprofiler.mode=memory', "-dprofiler.output_dir={$laravel->scratch->path}"];
    $worker = new Process([PHP_BINARY, ...$settings, __DIR__ . "/leaks/$name.php"], $laravel->root);
    $run = json_decode($worker->wait()->stdout, flags: JSON_THROW_ON_ERROR);

    $largest = HeapSnapshot::answer('-n', '1', $run->after)['holders'][0];
    $growing = HeapSnapshot::answer('-n', '1', $run->before, $run->after)['holders'][0];
    $place = $growing['allocated'][0]['own_line'] ?? $growing['allocated'][0];
    echo "{$largest['path']}, ", HeapSnapshot::agreement($largest, $run->freed_bytes), "\n";
    echo '  ', $growing['path'] === $largest['path'] ? 'it' : $growing['path'], " grew by {$growing['items']}, from ";
    echo basename($place['file']), ":{$place['line']}\n";
    echo str_contains(implode(array_column($largest['parts'], 'path')), '->identityMap') ? "  with the identity map\n" : '';
}
?>
--EXPECT--
$entityManager->unitOfWork, within 10%
  it grew by 3000, from doctrine.php:24
  with the identity map
$logger->handlers[*]->buffer[*], within 10%
  it grew by 3000, from monolog.php:14
Illuminate\Database\Eloquent\Model::$resolver->connections['sqlite']->queryLog[*], within 10%
  it grew by 3000, from laravel.php:17
