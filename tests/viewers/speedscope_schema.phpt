--TEST--
A speedscope file fits speedscope's schema, and has a profile for each metric
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless((bool) getenv('PROFILER_TEST_VIEWERS'), 'the viewers that scripts/test provides for the system PHP');
?>
--FILE--
<?php

use Support\{Process, Script};

require __DIR__ . '/../support/autoload.inc';

const VALIDATE = <<<'JS'
const Ajv = require('ajv');
const validate = new Ajv({strict: false}).compile(require('speedscope/dist/release/file-format-schema.json'));
const file = JSON.parse(require('fs').readFileSync(process.argv[1]));
console.log('as written:', validate(file) || validate.errors);
file.profiles[0].unit = 'ticks';
console.log('with an unknown unit:', validate(file));
JS;

$script = Script::withFakeClock(<<<'PHP'
<?php
function keep() { profiler_advance_clock(30); $GLOBALS['kept'] = str_repeat('x', 10_000_000); }
keep();
include "\"é\\\n\xff.php";
PHP)->file("\"é\\\n\xff.php", '<?php profiler_advance_clock(400);')->ini(['profiler.format' => 'speedscope']);
$path = $script->run()->path();
$outcome = (new Process(['node', '-e', VALIDATE, $path], getenv('PROFILER_TEST_VIEWERS')))->wait();
echo $outcome->stderr, $outcome->stdout;

$file = json_decode(file_get_contents($path), flags: JSON_THROW_ON_ERROR);
foreach ($file->profiles as $profile) {
    $heaviest = $profile->samples[array_search(max($profile->weights), $profile->weights)];
    $names = array_map(fn ($frame) => $script->scratch->strip($file->shared->frames[$frame]->name), $heaviest);
    echo "$profile->name in $profile->unit: ", array_sum($profile->weights), " of $profile->endValue, most in ";
    echo implode(' > ', $names), "\n";
}
?>
--EXPECTF--
as written: true
with an unknown unit: false
Time in nanoseconds: 430 of 430, most in {main} > include::"é\%c0A%cFF.php
Memory_(bytes) in bytes: 10%d of 10%d, most in {main} > keep > php::str_repeat
