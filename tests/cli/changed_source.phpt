--TEST--
source warns of a file that has changed since it was profiled
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$code = "<?php\n#[Marked]\nfunction work() {\n    return (fn () => profiler_advance_clock(1000))();\n}\nwork();\n";
$path = $tool->scratch->write('work.php', $code);
$tool->record('work.php', 'profile');
$warning = fn () => $tool->scratch->strip($tool->run('source work profile')->stderr) ?: "no warning\n";
echo $warning();
touch($path, time() + 100);
echo $warning();
file_put_contents($path, str_replace('<?php', "<?php\n", $code));
touch($path, time() - 100);
echo $warning();
?>
--EXPECT--
no warning
php-profiler: warning: work.php is newer than the profile, and may have changed since it was profiled
php-profiler: warning: work.php has changed since it was profiled, so costs may stand on the wrong lines
