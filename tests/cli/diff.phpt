--TEST--
diff matches functions across checkouts and moved closures, and tells changes from noise
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
/** @param array<string, array{int, int}> $functions the calls and milliseconds of each */
function profile(string $root, array $functions): string
{
    $main = "events: Time_(10ns) Memory_(bytes)\nfl=$root/index.php\nfn={main}\n1 100000 0\n";
    $others = '';
    foreach ($functions as $name => [$calls, $ms]) {
        $costs = $ms * 100000 . ' ' . $calls * 1024;
        $main .= "cfn=$name\ncalls=$calls 2\n1 $costs\n";
        $others .= "fn=$name\n2 $costs\n";
    }
    return $main . $others;
}

$tool->scratch->write('before', profile('/app', [
    '{closure:/app/src/app/a.php:9-9}' => [1, 10],
    '{closure:/app/src/app/a.php:20-25}' => [1, 30],
    'require::/app/b.php' => [1, 5],
    'gone' => [2, 4],
    'work' => [10, 50],
]));
$tool->scratch->write('after', profile('/home/ci/build', [
    '{closure:/home/ci/build/src/app/a.php:31-36}' => [1, 33],
    '{closure:/home/ci/build/src/app/a.php:20-20}' => [1, 10],
    'require::/home/ci/build/b.php' => [1, 5],
    'fresh' => [3, 7],
    'work' => [5, 25],
]));
foreach ([[100, 50, 104, 70], [120, 51, 125, 71], [80, 49, 86, 69]] as $run => $ms) {
    $tool->scratch->write("a/$run", profile('/app', ['jittery' => [1, $ms[0]], 'slower' => [1, $ms[1]]]));
    $tool->scratch->write("b/$run", profile('/app', ['jittery' => [1, $ms[2]], 'slower' => [1, $ms[3]]]));
}
$tool->show('diff before after', 'diff -m time a b', 'diff before stacks.folded', 'diff before', 'diff a b after');
Check::same('files with vs are like folders', $tool->json('diff a b'), $tool->json('diff a/* vs b/*'));
?>
--EXPECT--
$ diff before after
       before         after         change             total
       100 ms       81.0 ms       -19.0 ms    -19.0%   time
      15.0 KB       11.0 KB       -4.00 KB    -26.7%   memory

       before         after         change             self time
      50.0 ms       25.0 ms       -25.0 ms    -50.0%   work
         0 ns       7.00 ms       +7.00 ms       new   fresh
      4.00 ms          0 ns       -4.00 ms   removed   gone
      30.0 ms       33.0 ms       +3.00 ms    +10.0%   {closure:/home/ci/build/src/app/a.php:31-36}

       before         after         change             self memory
      10.0 KB       5.00 KB       -5.00 KB    -50.0%   work
          0 B       3.00 KB       +3.00 KB       new   fresh
      2.00 KB           0 B       -2.00 KB   removed   gone

       before         after         change             calls
           10             5             -5    -50.0%   work
            0             3             +3       new   fresh
            2             0             -2   removed   gone

Times vary from run to run. Give several runs a side to see which changes are noise.
$ diff -m time a b
       before         after         change             total
       151 ms        176 ms       +25.0 ms    +16.6% ~ time
      2.00 KB       2.00 KB            0 B     +0.0%   memory

       before         after         change             self time
      50.0 ms       70.0 ms       +20.0 ms    +40.0%   slower
       100 ms        105 ms       +5.00 ms     +5.0% ~ jittery

       before         after         change             calls
No change.

These are the means of 3 and 3 runs. ~ marks a change that lies within their noise.
$ diff before stacks.folded
php-profiler: before and stacks.folded measure different things; record both in the same mode
[status 2]
$ diff before
php-profiler: diff takes two profiles or folders, or several of each with 'vs' between
[status 2]
$ diff a b after
php-profiler: diff takes two profiles or folders, or several of each with 'vs' between
[status 2]
ok: files with vs are like folders
