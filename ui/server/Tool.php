<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Runs php-profiler, never through a shell. */
final class Tool
{
    private const BLOCK_BYTES = 65536;

    public function __construct(private readonly Settings $settings)
    {
    }

    /**
     * @param list<string> $arguments
     * @throws Refusal with the tool's message
     */
    public function read(array $arguments): string
    {
        return implode(iterator_to_array($this->run($arguments, $this->settings->folder)));
    }

    /**
     * Sends the output as it comes. The tool fails before it prints, so the headers wait for the first block.
     *
     * @param list<string> $arguments
     * @param list<string> $headers
     * @param ?string $folder to work in, if not that of the profiles
     */
    public function send(array $arguments, array $headers, ?string $folder = null): void
    {
        foreach ($this->run($arguments, $folder ?? $this->settings->folder) as $block) {
            array_map(header(...), array_splice($headers, 0));
            echo $block;
        }
    }

    /**
     * The folder of `run` has a secret name, so it is the working folder and no argument.
     *
     * @param list<string> $arguments
     * @return \Generator<string>
     */
    private function run(array $arguments, string $folder): \Generator
    {
        if (!is_dir($folder)) {
            throw new Refusal('The folder of the profiles is gone.', 422);
        }

        // What the tool makes goes with these scripts, and it has nowhere to remember a folder.
        $environment = ['TMPDIR' => __DIR__, 'TMP' => __DIR__]
            + array_diff_key(getenv(), array_flip(['HOME', 'XDG_STATE_HOME', 'LOCALAPPDATA']));
        $log = tempnam(__DIR__, 'messages');
        $streams = [['null'], ['pipe', 'w'], ['file', $log, 'w']];
        $process = proc_open([$this->settings->tool, ...$arguments], $streams, $pipes, $folder, $environment);

        while ($process && ($block = stream_get_contents($pipes[1], self::BLOCK_BYTES)) !== '') {
            yield $block;
        }

        $hasFailed = !$process || proc_close($process) !== 0;
        $messages = file($log, FILE_IGNORE_NEW_LINES);
        unlink($log);
        if ($hasFailed) {
            throw new Refusal(preg_replace('/^php-profiler: /', '', end($messages) ?: 'php-profiler failed.'), 422);
        }
    }
}
