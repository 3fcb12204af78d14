<?php

declare(strict_types=1);

namespace Bench;

/** A temporary folder for contenders to write to. It is removed when it is dropped. */
final class ProfileFolder
{
    public readonly string $path;

    public function __construct()
    {
        $this->path = sys_get_temp_dir() . '/profiler-bench.' . bin2hex(random_bytes(6));
        mkdir($this->path, 0700);
    }

    public function __destruct()
    {
        $this->clear();
        rmdir($this->path);
    }

    public function clear(): void
    {
        array_map(unlink(...), glob("$this->path/*"));
    }

    /** Throws unless the folder holds just what the contender should write in one run: a profile, or nothing. */
    public function profileOf(Contender $contender): ?string
    {
        clearstatcache();
        $profiles = array_values(array_filter(glob("$this->path/*"), filesize(...)));
        if (count($profiles) !== $contender->profileCount()) {
            throw new \RuntimeException(sprintf('%s wrote %d profiles.', $contender->label(), count($profiles)));
        }
        if ($contender->takesSamples() && $contender->countSamples($profiles[0]) === 0) {
            throw new \RuntimeException("{$contender->label()} took no samples.");
        }
        return $profiles[0] ?? null;
    }
}
