--TEST--
Under open_basedir a script can steer no file to a place outside, and loses no profile by trying
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$name = 'ini_set("profiler.output_name", "chosen.php");';
$inside = 'ini_set("profiler.output_dir", "$site/inside");';
$cases = [
    'inside' => "$inside $name profiler_start();",
    'inside, by TMPDIR' => "putenv(\"TMPDIR=\$site/inside\"); $name profiler_start();",
    'inside, and made anew' => "$inside $name profiler_start(); rmdir(\"\$site/inside\"); mkdir(\"\$site/inside\");",
    'TMPDIR moves out after the name' => "putenv(\"TMPDIR=\$site/inside\"); $name putenv(\"TMPDIR=\$outside\"); profiler_start();",
    'TMPDIR alone' => 'putenv("TMPDIR=$outside"); profiler_start();',
    'TMPDIR as the spare folder' => "$inside $name putenv(\"TMPDIR=\$outside\"); profiler_start(); rmdir(\"\$site/inside\");",
    'a link before the start' => "$inside $name swap(); profiler_start();",
    'a link after the start' => "$inside $name profiler_start(); swap();",
    'a link higher up' => "ini_set('profiler.output_dir', \"\$site/inside/below\"); mkdir(\"\$site/inside/below\"); $name profiler_start(); swap();",
];
foreach ($cases as $case => $code) {
    $script = new Script('');
    $root = $script->scratch->path;
    $script->scratch->folder('site/inside');
    $script->scratch->folder('outside/below');
    $script->file('site/main.php', <<<PHP
    <?php
    [\$site, \$outside] = ['$root/site', '$root/outside'];
    function swap() { exec('mv site/inside site/gone && ln -s ../outside site/inside'); }
    $code
    profiler_stop();
    PHP);
    $run = $script->arguments("$root/site/main.php")->withoutComparison()->mayLog()
        ->ini(['open_basedir' => "$root/site", 'profiler.output_dir' => null, 'profiler.start_with_request' => 'no'])
        ->run();
    $files = shell_exec('cd ' . escapeshellarg($root) . ' && find site outside tmp -type f ! -name main.php');
    echo "$case: ", preg_replace('/\d+$/', 'PID', trim($files)), preg_grep('/open_basedir/', $run->log()) ? ', and the log says why' : '', "\n";
}
?>
--EXPECT--
inside: site/inside/chosen.php
inside, by TMPDIR: site/inside/chosen.php
inside, and made anew: site/inside/chosen.php
TMPDIR moves out after the name: tmp/cachegrind.out.PID, and the log says why
TMPDIR alone: tmp/cachegrind.out.PID, and the log says why
TMPDIR as the spare folder: tmp/cachegrind.out.PID
a link before the start: tmp/cachegrind.out.PID, and the log says why
a link after the start: tmp/cachegrind.out.PID, and the log says why
a link higher up: tmp/cachegrind.out.PID, and the log says why
