--TEST--
php-profiler run --valgrind says so when --regions and the program's toggles do not go together
--SKIPIF--
<?php

use Support\{Built, Skip, Valgrind};

require __DIR__ . '/../../../../support/autoload.inc';

Valgrind::skipUnlessUsable();
Skip::unless(Built::has('Native mode'), 'native mode');
?>
--FILE--
<?php

use Support\{Report, Scratch, ToolRun};

require __DIR__ . '/../../../../support/autoload.inc';

$scratch = new Scratch();
$scratch->write('marked.php', '<?php callgrind_toggle(); callgrind_toggle();');
$scratch->write('plain.php', '<?php callgrind_running();');
foreach (['marked.php', 'plain.php'] as $script) {
    foreach ([[], ['--regions']] as $options) {
        $run = new ToolRun($scratch, [...$options, '-o', 'counts', '--', PHP_BINARY, '-n', $script]);
        $notes = Report::json('top', "$scratch->path/counts")['notes'];

        echo implode(' ', [...$options, $script]), ': ', $notes['Regions'] ?? 'no note', "\n";
        echo preg_replace('/^php-profiler: wrote .*\n/m', '', $run->outcome->stderr);
    }
}
?>
--EXPECT--
marked.php: left out, because callgrind_toggle() stopped the count
php-profiler: the counts leave out the regions that callgrind_toggle() marks; to count those, add --regions
--regions marked.php: only they have costs, but Callgrind also counts the calls outside them
plain.php: no note
--regions plain.php: only they have costs, but Callgrind also counts the calls outside them
php-profiler: the program never called callgrind_toggle(); to count all of it, leave out --regions
