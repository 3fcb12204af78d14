--TEST--
For a page of WordPress and of Laravel, convert makes of phpprof the bytes that the extension writes
--SKIPIF--
<?php

use Support\{Laravel, WordPress};

require __DIR__ . '/../support/autoload.inc';

WordPress::skipUnlessProvided();
Laravel::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Built, Conversions, Laravel, Process, Scratch, WordPress};

require __DIR__ . '/../support/autoload.inc';

[$wordpress, $laravel] = [new WordPress(), new Laravel()];
$pages = [
    'WordPress' => [...WordPress::phpArguments(), "$wordpress->root/index.php"],
    'Laravel' => ["$laravel->root/public/index.php"],
];
$folder = (new Scratch())->path;
$common = ['-d', 'extension=' . Built::extension(), '-d', "profiler.output_dir=$folder", '-d', 'profiler.format=' . Conversions::FORMATS];

foreach ($pages as $name => $arguments) {
    foreach (['profile' => 'details=all', 'sample' => 'details=all', 'memory' => 'path_memory=256K'] as $mode => $setting) {
        (new Process([PHP_BINARY, ...$common, '-d', "profiler.mode=$mode", '-d', "profiler.$setting", ...$arguments]))->wait();
        echo "$name, $mode: ", Conversions::check($folder);
    }
}
?>
--EXPECT--
WordPress, profile: 1 recorded, 6 formats, the same
WordPress, sample: 1 recorded, 6 formats, the same
WordPress, memory: 1 recorded, 6 formats, the same
Laravel, profile: 1 recorded, 6 formats, the same
Laravel, sample: 1 recorded, 6 formats, the same
Laravel, memory: 1 recorded, 6 formats, the same
