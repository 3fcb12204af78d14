--TEST--
The manual's commands have only options that exist, those that need just a script work, and it stays short
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_dir(__DIR__ . '/../../docs'), 'the manual');
Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../cli/Tool.inc';

/** @return list<string> the arguments of each php-profiler that stands in a block of code */
function commandsOf(string ...$pages): array
{
    $text = implode(array_map(file_get_contents(...), $pages));
    preg_match_all('/^    (?:\$ )?php-profiler (.*?)(?: +#.*)?$/m', $text, $found);
    return $found[1];
}

chdir(dirname(realpath(__DIR__ . '/../../docs')));
$pages = ['README.md', ...glob('docs/*.md')];
$tool = new Tool();
$unknown = [];
foreach (commandsOf(...$pages) as $command) {
    $help = $tool->run(strtok($command, ' ') . ' --help')->stdout;
    preg_match_all('/ (--?[a-z][\w-]*)/', explode(' -- ', $command)[0], $options);
    $isKnown = fn (string $option) => preg_match("/^ +(-\\w, )?$option\\b/m", $help);
    if (!$help || count(array_filter($options[1], $isKnown)) < count($options[1])) {
        $unknown[] = $command;
    }
}
Check::same('every command and option exists', [], $unknown);

$tool->scratch->write('ini/profiler.ini', 'extension="${EXTENSION}"');
foreach (['script.php', 'page.php'] as $name) {
    $tool->scratch->write($name, '<?php $kept = range(1, 1000); usleep(2000); profiler_advance_clock(2000000);');
}
$guides = ['first-five-minutes', 'sampling', 'memory', 'details', 'browsing'];
foreach (commandsOf(...array_map(fn (string $name) => "docs/$name.md", $guides)) as $command) {
    if (!str_contains($command, 'serve')) {
        echo $tool->run($command)->ending(), ": $command\n";
    }
}

$words = preg_split('/\s+/', implode(array_map(file_get_contents(...), $pages)), flags: PREG_SPLIT_NO_EMPTY);
Check::between('its words', 1, 18000, count($words));
?>
--EXPECT--
ok: every command and option exists
status 0: run script.php
status 0: top
status 0: html -o report.html
status 0: run --mode sample script.php
status 0: run --mode memory script.php
status 0: run --details everything page.php
status 0: list --path orders --status 2xx --since 10m --slower-than 250ms --sort duration
status 0: list --by-route
ok: its words
