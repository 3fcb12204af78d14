<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Runs php-profiler, never through a shell. */
final class Tool
{
    public function __construct(private readonly Settings $settings)
    {
    }

    /**
     * @param list<string> $arguments
     * @throws Refusal with the tool's message
     */
    public function read(array $arguments): string
    {
        return stream_get_contents($this->run($arguments, $this->settings->folder));
    }

    /**
     * Sends nothing until the tool has ended, so the browser keeps showing the list until then.
     *
     * @param list<string> $arguments
     * @param list<string> $headers
     * @param ?string $folder to work in, if not that of the profiles
     */
    public function send(array $arguments, array $headers, ?string $folder = null): void
    {
        $output = $this->run($arguments, $folder ?? $this->settings->folder);

        array_map(header(...), [...$headers, 'Content-Length: ' . fstat($output)['size']]);
        fpassthru($output);
    }

    /**
     * The folder of `run` has a secret name, so it is the working folder and no argument.
     *
     * @param list<string> $arguments
     * @return resource The output.
     */
    private function run(array $arguments, string $folder)
    {
        if (!is_dir($folder)) {
            throw new Refusal('The folder of the profiles is gone.', 422);
        }

        // What the tool makes goes with these scripts, and it has nowhere to remember a folder.
        $environment = ['TMPDIR' => __DIR__, 'TMP' => __DIR__]
            + array_diff_key(getenv(), array_flip(['HOME', 'XDG_STATE_HOME', 'LOCALAPPDATA']));
        [, $output, $log] = $streams = [['null'], tmpfile(), tmpfile()];
        $process = proc_open([$this->settings->tool, ...$arguments], $streams, $pipes, $folder, $environment);
        $hasFailed = !$process || proc_close($process) !== 0;

        array_map(rewind(...), [$output, $log]);
        if ($hasFailed) {
            $cause = preg_replace('/.*^php-profiler: /ms', '', trim(stream_get_contents($log)));
            throw new Refusal($cause ?: 'php-profiler failed without a message.', 422);
        }
        return $output;
    }
}
