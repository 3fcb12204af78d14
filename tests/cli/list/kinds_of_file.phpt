--TEST--
list gives one row to a recording, whatever its files, and goes on past bad ones
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessExtensions('posix', 'pcntl');
?>
--FILE--
<?php

require __DIR__ . '/../Tool.inc';

$tool = new Tool();
$folder = $tool->scratch->folder('runs');
$tool->scratch->write('job.php', '<?php profiler_advance_clock(5000000); $text = str_repeat("a", 9 << 20); exit(3);');
$record = fn (string $formats, string $more = '', string $script = 'job.php', string $env = '') => $tool->start(
    "$env php -d extension=\"\$EXTENSION\" -d profiler.mode=profile -d profiler.output_dir=runs $more "
    . "-d profiler.format=$formats $script",
)->wait();
$show = function (string $title) use ($tool, $folder): void {
    $list = $tool->json('list runs --sort duration');
    echo "$title:\n";
    foreach ($list['profiles'] as $row) {
        $row['name'] = basename($row['name']);
        $row['peak_memory_bytes'] = $row['peak_memory_bytes'] >> 20;
        $keys = ['format', 'name', 'wall_ns', 'peak_memory_bytes', 'mode', 'ended'];
        echo '  ', json_encode(array_map(fn (string $key) => $row[$key], $keys)), "\n";
    }
    foreach ($list['problems'] as ['file' => $file, 'cause' => $cause]) {
        echo '  ', preg_replace('/\d{2,}$/', 'PID', $file), ": $cause\n";
    }
    array_map(unlink(...), array_filter(glob("$folder/*"), fn (string $path) => !is_dir($path)));
};

$record('cachegrind,kcachegrind,webgrind,phpprof,pprof,folded,speedscope,trace');
$show('every format');
$record('cachegrind,pprof', '-d profiler.use_compression=1 -d profiler.output_name=my-job');
$show('compressed, under a name of its own');
$record('cachegrind', '-d profiler.output_name=unix');
file_put_contents("$folder/windows", "\xef\xbb\xbf\r\n" . strtr(file_get_contents("$folder/unix"), ["\n" => "\r\n"]));
unlink("$folder/unix");
$show('saved on Windows');
$record('folded,speedscope', '-d profiler.output_name=cachegrind.out.7');
$show('without facts');
$record('trace');
$show('only what cannot be read');

$tool->scratch->write('forks.php', <<<'PHP'
<?php
profiler_advance_clock(1000000);
posix_kill(getmypid(), SIGUSR2);
while (!glob('runs/*')) {
    usleep(1000);
}
profiler_advance_clock(1000000);
pcntl_fork() ? pcntl_wait($status) : exit(4);
PHP);
$tool->load('posix', 'pcntl');
// In the child, LeakSanitizer would miss the parent's thread.
$record('phpprof', '-d profiler.snapshot_signal=USR2', 'forks.php', 'LSAN_OPTIONS=detect_leaks=0');
$show('a snapshot, a child and the end');

$tool->scratch->write('killed.php', '<?php while (!glob("runs/*")) usleep(1000); posix_kill(getmypid(), SIGKILL);');
$tool->scratch->write('throws.php', '<?php class Zéééééééééééé extends Error {} throw new Zéééééééééééé();');
$record('phpprof', '-d profiler.checkpoint_seconds=0.01', 'killed.php');
$record('phpprof', '', 'throws.php');
preg_match_all('/ profile  (.*?)  /', $tool->run('list runs --sort path')->stdout, $cells);
echo 'long endings in the table: ', implode(' | ', $cells[1]), "\n";
array_map(unlink(...), glob("$folder/*"));

foreach (['profile.cachegrind', 'sample.pprof.gz', 'merged.cachegrind'] as $name) {
    copy(__DIR__ . "/../../format/released/1/$name", "$folder/$name");
}
$show('released');

$record('phpprof,pprof', '-d profiler.output_name=good');
$whole = file_get_contents("$folder/good");
$files = [
    'phpprof.out.1' => substr($whole, 0, 40),
    'phpprof.out.2' => substr_replace($whole, '#', 40, 1),
    'pprof.out.3.gz' => substr(file_get_contents("$folder/pprof.good.gz"), 0, 60),
    'cachegrind.out.4' => "version: 1\ncreator: xdebug",
    'cachegrind.out.5' => '',
    'cachegrind.out.6' => "version: 1\ncreator: xdebug 3.3.1 (PHP 8.2.0)\ncmd: /x.php\npart: 1\npositions: line\n\n"
        . "events: Time_(10ns) Memory_(bytes)\n\nfl=(1) /x.php\n",
    'compose.yml' => "version: 3\nservices:\n  web: {}\n",
    'notes.txt' => "chapter 1\n",
    '.cachegrind.out.7' => 'still being written',
];
foreach ($files as $name => $bytes) {
    file_put_contents("$folder/$name", $bytes);
}
symlink("$folder/good", "$folder/phpprof.out.8");
posix_mkfifo("$folder/cachegrind.out.9", 0600);
mkdir("$folder/cachegrind.out.d");
$outcome = $tool->run('list runs');
echo $outcome->ending(), ', ', substr_count($outcome->stderr, 'left out'), " files left out\n";
$show('among damaged and foreign files');
?>
--EXPECTF--
every format:
  ["phpprof","job.php",5000000,9,"profile","exit with status 3"]
compressed, under a name of its own:
  ["pprof","job.php",5000000,9,"profile","exit with status 3"]
saved on Windows:
  ["cachegrind","job.php",5000000,9,"profile","exit with status 3"]
without facts:
  ["folded","cachegrind.out.7",null,0,null,null]
only what cannot be read:
  runs/trace.out.PID: its format cannot be read back; add phpprof to profiler.format
a snapshot, a child and the end:
  ["phpprof","forks.php",2000000,0,"profile","normally"]
  ["phpprof","forks.php",0,0,"profile","exit with status 4"]
long endings in the table: not yet, or by a kill | uncaught Zééééééé...
released:
  ["cachegrind","program.php",34959933,0,"profile","normally"]
  ["pprof","program.php",34566336,0,"sample","normally"]
  ["cachegrind","program.php",null,0,null,null]
status 0, 7 files left out
among damaged and foreign files:
  ["phpprof","job.php",5000000,9,"profile","exit with status 3"]
  ["cachegrind","x.php",null,0,null,null]
  runs/cachegrind.out.4: the file is cut off before its events line
  runs/cachegrind.out.5: the file is empty
  runs/cachegrind.out.9: it is a link or a device, and only plain files are listed
  runs/phpprof.out.1: the file is cut off within its facts
  runs/phpprof.out.2: byte 12: the section HEAD is damaged: its checksum is wrong
  runs/phpprof.out.8: it is a link or a device, and only plain files are listed
  runs/pprof.out.3.gz: %scut off%s
