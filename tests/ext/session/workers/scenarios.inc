<?php

use Support\{Profile, Script};

/**
 * Runs each program on the fake clock, with no recording at its start, and prints its profiles.
 *
 * A program can call spend($ns), which is not traced, and work($ns), which is. Programs spend time after
 * each return, so that a return that went unnoticed shows as a wrong number.
 *
 * @param array<string, string> $programs code by title
 * @param array<string, string> $files further files by name
 */
function showScenarios(array $programs, array $files = []): void
{
    foreach ($programs as $title => $code) {
        $reports = [];
        foreach (['no', 'trigger'] as $start) {
            $script = Script::withFakeClock(
                "<?php use function profiler_advance_clock as spend; function work(\$ns) { spend(\$ns); }\n$code"
            );
            array_map($script->file(...), array_keys($files), $files);
            $run = $script->ini(['profiler.start_with_request' => $start])->withoutComparison()->run();
            $reports[] = ($run->outcome->status === 0 ? '' : "  {$run->outcome->ending()}\n")
                . ($run->outcome->stdout === '' ? '' : "  printed: {$run->outcome->stdout}\n")
                . implode(array_map(describeCalls(...), $run->profiles()));
        }
        echo "$title\n", implode("  but under start_with_request=trigger:\n", array_unique($reports));
    }
}

/**
 * One line: the total, then the inclusive time of each caller and callee that have any, and their calls unless 1.
 * A call that was under way at the start adds none. All closures go by one name.
 */
function describeCalls(Profile $profile): string
{
    $pairs = [];
    foreach ($profile->records as $record) {
        $pair = preg_replace('/\S*\{closure\S*/', '{closure}', "$record->caller > $record->callee");
        [$ns, $calls] = $pairs[$pair] ?? [0, 0];
        $pairs[$pair] = [$ns + 10 * $record->inclusive[Profile::TIME], $calls + $record->calls];
    }
    ksort($pairs, SORT_STRING);
    $line = "  total {$profile->totalNs()}";
    foreach ($pairs as $pair => [$ns, $calls]) {
        $line .= $ns ? ", $pair $ns" . ($calls === 1 ? '' : " in $calls calls") : '';
    }
    return "$line\n";
}
