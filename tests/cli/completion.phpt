--TEST--
Tab completes commands, options, their values, files and programs in bash, zsh and fish
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
array_map(Skip::unlessProgram(...), ['script', 'bash', 'zsh', 'fish']);
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('zebra.php', '');
$tool->scratch->write('yak.out', '');
$tool->scratch->folder('yard');
$lines = [
    'expl',
    'top --fold',
    'top --sort c',
    'list --sort c',
    'convert -f spe',
    'convert --format=spe',
    'run --details sql,ho',
    'attach --mode me',
    'run -d a=b --valg',
    'top --focus A::b --js',
    'top --focus zeb',
    'top --valg',
    'check --rules zeb',
    'check --rules=zeb',
    'run zeb',
    'run zebra.php --valg',
    'run -- php-prof',
    'serve ya',
    'completion z',
];

/** Types each line and a tab on a terminal, and has the shell print what that became. */
function completeByTyping(Tool $tool, string $shell, string $setUp, array $lines): array
{
    $terminal = $tool->start("HOME=\$PWD PS1='ready> ' exec script -qec '$shell' /dev/null");
    foreach ([$setUp, ...array_map(fn ($line) => "php-profiler $line\t\x01echo became ", $lines), 'exit'] as $i => $keys) {
        $terminal->waitUntil(fn () => preg_match_all('/^done-\d+\r?\n.*?ready> /ms', $terminal->stdout()) >= $i &&
            str_contains($terminal->stdout(), 'ready> '), 'a prompt');
        $terminal->send("$keys\x05; echo; echo done-$i\n");
    }
    preg_match_all('/(?<!echo )became php-profiler (.*?)\/?\r?$/m', $terminal->wait()->stdout, $results);
    return $results[1];
}

function completeInFish(Tool $tool, array $lines): array
{
    $script = "php-profiler completion fish | source\n";
    foreach ($lines as $line) {
        $script .= "echo (complete -C 'php-profiler $line' | cut -f1)\n";
    }
    $tool->scratch->write('complete.fish', $script);
    $words = explode("\n", $tool->start('HOME=$PWD fish --no-config complete.fish')->wait()->stdout);
    $complete = fn ($line, $word) => $word === '' ? $line : preg_replace('/\S+$/', rtrim($word, '/'), $line);
    return array_map($complete, $lines, array_slice($words, 0, count($lines)));
}

$bash = completeByTyping($tool, 'bash --norc', 'eval "$(php-profiler completion bash)"', $lines);
echo implode("\n", $bash), "\n";
$setUp = 'bindkey -e; autoload compinit; compinit -uD; eval "$(php-profiler completion zsh)"';
$others = ['zsh' => completeByTyping($tool, 'zsh -f', $setUp, $lines), 'fish' => completeInFish($tool, $lines)];
foreach ($others as $shell => $completed) {
    echo "$shell: ", $completed === $bash ? 'the same' : implode("\n", $completed), "\n";
}

// The values have a table of their own, which must not offer what the help does not.
foreach (['convert --format', 'top --sort', 'list --sort', 'run --mode', 'run --details'] as $start) {
    [$command, $option] = explode(' ', $start);
    preg_match("/$option [A-Z]+ +(?:label calls: )?(.*)/", $tool->run("$command --help")->stdout, $help);
    $described = preg_split('/, | or /', str_replace(' (the default)', '', $help[1]));
    $offered = array_slice(explode("\n", trim($tool->run("completion -- candidates $start ''")->stdout)), 1);
    echo "$start: ", $offered === $described ? 'as in the help' : implode(' ', $offered), "\n";
}
$tool->show('completion', 'completion csh', "completion -- candidates flame ''");
?>
--EXPECT--
explain
top --fold-vendor
top --sort calls
list --sort cpu
convert -f speedscope
convert --format=speedscope
run --details sql,hooks
attach --mode memory
run -d a=b --valgrind
top --focus A::b --json
top --focus zeb
top --valg
check --rules zebra.php
check --rules=zebra.php
run zebra.php
run zebra.php --valg
run -- php-profiler
serve yard
completion zsh
zsh: the same
fish: the same
convert --format: as in the help
top --sort: as in the help
list --sort: as in the help
run --mode: as in the help
run --details: as in the help
$ completion
php-profiler: completion takes the name of a shell: bash, zsh or fish
[status 2]
$ completion csh
php-profiler: completion takes the name of a shell: bash, zsh or fish
[status 2]
$ completion -- candidates flame ''
nothing
