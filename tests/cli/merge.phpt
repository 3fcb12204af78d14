--TEST--
merge adds up exactly, whatever the kinds of file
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
$tool->run('convert shop.cachegrind -o shop.pprof');
$tool->scratch->write('other.folded', "{main};load 100\n{main};other 1\n");
$tool->scratch->write('cut', substr(file_get_contents("{$tool->scratch->path}/shop.cachegrind"), 0, -40));
$tool->show(
    'merge stacks.folded other.folded -f folded | sort',
    'merge shop.pprof shop.cachegrind -o mixed',
    'tree mixed',
    'merge shop.cachegrind stacks.folded -o sum',
    'merge tmp -o sum',
    'merge shop.cachegrind cut -o sum',
    'check sum --rule "calls(sleep) == 0"',
);
$tool->run('merge shop.cachegrind shop.pprof -o reversed.pprof');
Check::same('the order does not matter', $tool->json('tree mixed')['tree'], $tool->json('tree reversed.pprof')['tree']);
$tool->run('merge shop.cachegrind shop.pprof -o edges');
$inclusive = fn (string $file): array => array_column($tool->json("top $file")['functions'], 'inclusive_time_ns', 'name');
Check::same('nor the format', $inclusive('mixed'), $inclusive('edges'));

$tool->scratch->write('rootless.folded', "load 7\nsave 1\n");
$tool->scratch->write('rootless', "events: Time_(10ns) Memory_(bytes)\nfn=load\n1 7 0\nfn=save\n1 1 0\n");
foreach (['rootless.folded' => 'stacks.folded', 'rootless' => 'shop.cachegrind'] as $rootless => $other) {
    $tool->run("merge $rootless $other -o first");
    $tool->run("merge $other $rootless -o last");
    Check::same("$rootless may come first", $tool->json('tree last')['tree'], $tool->json('tree first')['tree']);
}
?>
--EXPECT--
$ merge stacks.folded other.folded -f folded | sort
{main} 10
{main};load 105
{main};load;parse 50
{main};other 1
{main};save;parse 10
{main};save;write 25
$ merge shop.pprof shop.cachegrind -o mixed
$ tree mixed
/srv/shop/index.php: 200 ms time, 2.01 MB memory
  File: mixed
  Merged: 2 profiles
  Paths: shortened or estimated in some of the profiles

       inclusive              self        calls  function (estimated paths)
   200 ms 100.0%    16.0 ms   8.0%            2  {main}
   130 ms  65.0%    40.0 ms  20.0%            2    App\Cart->total
  90.0 ms  45.0%    22.5 ms  11.2%           18      Acme\Table->find
  60.0 ms  30.0%    60.0 ms  30.0%           18        php::PDO->query
  7.50 ms   3.8%    7.50 ms   3.8%           18        Acme\Row->fill
  54.0 ms  27.0%    24.0 ms  12.0%            4    render
  30.0 ms  15.0%    7.50 ms   3.8%            6      Acme\Table->find
  20.0 ms  10.0%    20.0 ms  10.0%            6        php::PDO->query
  2.50 ms   1.2%    2.50 ms   1.2%            6        Acme\Row->fill

Self is a function's own cost, and sums to 100%. Inclusive adds what it calls.
$ merge shop.cachegrind stacks.folded -o sum
php-profiler: shop.cachegrind and stacks.folded measure different things; record both in the same mode
[status 2]
$ merge tmp -o sum
php-profiler: tmp holds no profile
[status 2]
$ merge shop.cachegrind cut -o sum
php-profiler: warning: cut is cut off; this is what it holds
$ check sum --rule "calls(sleep) == 0"
cannot be judged: calls(sleep) == 0: the profile is not whole
[status 2]
ok: the order does not matter
ok: nor the format
ok: rootless.folded may come first
ok: rootless may come first
