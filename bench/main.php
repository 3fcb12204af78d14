<?php

declare(strict_types=1);

namespace Bench;

require __DIR__ . '/../tests/support/autoload.inc';
spl_autoload_register(static function (string $class): void {
    require __DIR__ . '/' . strtr($class, ['Bench\\Suites\\' => 'suites/', 'Bench\\' => 'src/']) . '.php';
});

try {
    $suites = [];
    foreach (glob(__DIR__ . '/suites/*.php') as $file) {
        $suites[strtolower(basename($file, '.php'))] = 'Bench\\Suites\\' . basename($file, '.php');
    }
    $options = Options::parse(array_slice($argv, 1), array_keys($suites));
    $build = Build::fromEnvironment();

    echo Machine::describe(), ' ', $build->describe(), "\n\n";
    $measured = false;
    foreach ($options->suites as $name) {
        $suiteOptions = $options->withDefaultEngines($suites[$name]::defaultEngines($options));
        $suite = new $suites[$name](new Runner($build, $suiteOptions), $suiteOptions);
        $workloads = $options->selectWorkloads($suite->workloads());
        if ($workloads !== []) {
            $suite->report($workloads);
            $measured = true;
        }
    }
    if (!$measured) {
        throw new \RuntimeException('None of those suites uses those workloads.');
    }
} catch (\RuntimeException | \Support\Failure $error) {
    fwrite(STDERR, $error->getMessage() . "\n");
    exit(1);
}
