--TEST--
A symbolic link under the profile's name is neither followed nor replaced
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

foreach (['default' => null, 'explicit' => 'cachegrind.out.latest'] as $kind => $name) {
    foreach (['target', 'dangling'] as $target) {
        foreach (['before', 'during'] as $moment) {
            $script = Script::withFakeClock('<?php profiler_advance_clock(10); echo "ready"; fgets(STDIN);')
                ->file('target', 'untouched')
                ->ini(['profiler.output_name' => $name]);
            if ($moment === 'before') {
                $script->afterShell("ln -s ../$target out/" . ($name ?? 'cachegrind.out.$$'));
            }
            $folder = $script->scratch->path;
            $process = $script->start();
            $link = $name ?? "cachegrind.out.$process->pid";
            $process->waitForOutput('ready');
            if ($moment === 'during') {
                symlink("../$target", "$folder/out/$link");
            }
            $run = $script->finish($process);
            $others = array_values(array_diff($run->files(), [$link]));
            Check::same("$kind name, $target, $moment the run", [0, 'untouched', false, "../$target", [10]], [
                $run->outcome->status,
                file_get_contents("$folder/target"),
                file_exists("$folder/dangling"),
                readlink("$folder/out/$link"),
                array_map(fn (string $file) => $run->profile(name: $file)->totalNs(), $others),
            ]);
        }
    }
}
?>
--EXPECT--
ok: default name, target, before the run
ok: default name, target, during the run
ok: default name, dangling, before the run
ok: default name, dangling, during the run
ok: explicit name, target, before the run
ok: explicit name, target, during the run
ok: explicit name, dangling, before the run
ok: explicit name, dangling, during the run
