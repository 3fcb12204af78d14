<?php

namespace Support;

/** A finished run of a Script, and the files in its scratch folder. */
final class Run
{
    public function __construct(public readonly Outcome $outcome, private readonly Scratch $scratch)
    {
    }

    /** @return list<string> sorted names, hidden ones included */
    public function files(string $folder = 'out'): array
    {
        return $this->scratch->list($folder);
    }

    /** The path of the folder's only file. */
    public function path(string $folder = 'out'): string
    {
        $files = $this->files($folder);
        if (count($files) !== 1) {
            throw new Failure(
                "Expected one file in $folder/, found " . json_encode($files) . " after {$this->outcome->ending()}:\n"
                . $this->outcome->stdout . $this->outcome->stderr
            );
        }
        return "{$this->scratch->path}/$folder/$files[0]";
    }

    /** Reads the folder's only file, or the named one. Paths in the result are relative to the scratch folder. */
    public function profile(string $folder = 'out', ?string $name = null): Profile
    {
        $path = $name === null ? $this->path($folder) : "{$this->scratch->path}/$folder/$name";
        return Cachegrind::read($path, $this->scratch->strip(...));
    }

    /** @return array<string, Profile> every file of the folder by name, cheapest first */
    public function profiles(string $folder = 'out'): array
    {
        $profiles = [];
        foreach ($this->files($folder) as $name) {
            $profiles[$name] = $this->profile($folder, $name);
        }
        uasort($profiles, fn (Profile $a, Profile $b) => $a->totalNs() <=> $b->totalNs());
        return $profiles;
    }

    /** For runs on the fake clock: how the process ended, what it printed, and each profile in brief. */
    public function report(string $folder = 'out'): string
    {
        $stdout = trim(preg_replace('/\s+/', ' ', $this->scratch->strip($this->outcome->stdout)));
        $report = $this->outcome->ending() . ($stdout === '' ? '' : ", printed: $stdout") . "\n";
        foreach ($this->profiles($folder) as $profile) {
            $report .= "  Ended: {$profile->descriptions['Ended']}\n    " . Table::of($profile)->brief();
        }
        return $report;
    }

    /** @return list<string> the lines on stderr, which is PHP's error log on the command line */
    public function log(): array
    {
        return preg_split('/\n/', $this->scratch->strip($this->outcome->stderr), -1, PREG_SPLIT_NO_EMPTY);
    }
}
