<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Pyroscope's route for ingestion. */
final class Pyroscope
{
    /** The numbers of upload_verdict in src/cli/launch/upload.h. */
    private const ACCEPTED = 0;
    private const FAILED = 1;
    private const REFUSED = 2;
    private const DENIED = 3;

    private const MOST_PAUSE_SECONDS = 300;
    private const ANSWER_BYTES = 65536;
    private const CAUSE_BYTES = 400;
    /** That route answers 422 for all that goes wrong behind it. Only the text tells an outage from a bad profile. */
    private const OUTAGE = '/\b(unavailable|deadline|canceled|empty ring|unhealthy|live replicas|connection)\b/i';

    /** @var list<string> */
    private array $secrets = [];

    public function __construct(private readonly string $url)
    {
    }

    /** @return array{int, int, string} The verdict, the seconds that the server wants us to wait, and the cause. */
    public function ingest(string $series, int $from, int $until, string $body): array
    {
        $url = preg_replace('~(/ingest)?/*$~D', '', $this->url)
            . '/ingest?name=' . rawurlencode($series) . "&from=$from&until=$until&format=pprof&spyName=php-profiler";
        try {
            [$verdict, $pause, $cause] = self::post($url, $this->headers(), $body);
        } catch (\UnexpectedValueException $problem) {
            [$verdict, $pause, $cause] = [self::DENIED, 0, $problem->getMessage()];
        }
        // A proxy's error page may quote the request.
        $cause = trim(preg_replace('/[\t\r\n ]+/', ' ', str_replace($this->secrets, '***', $cause)));
        return [$verdict, $pause, substr($cause, 0, self::CAUSE_BYTES)];
    }

    /** @return list<string> */
    private function headers(): array
    {
        [$token, $user, $password, $tenant] = array_map(self::variable(...), [
            'PYROSCOPE_AUTH_TOKEN',
            'PYROSCOPE_BASIC_AUTH_USER',
            'PYROSCOPE_BASIC_AUTH_PASSWORD',
            'PYROSCOPE_TENANT_ID',
        ]);
        $basic = "$user$password" === '' ? '' : base64_encode("$user:$password");
        $this->secrets = [$basic, $token, $password];

        return [
            'Content-Type: application/octet-stream',
            ...("$token$basic" !== '' ? ['Authorization: ' . ($token !== '' ? "Bearer $token" : "Basic $basic")] : []),
            ...($tenant !== '' ? ["X-Scope-OrgID: $tenant"] : []),
        ];
    }

    /** Its value, or what the file in NAME_FILE holds. That is read for each request, so it can be rotated. */
    private static function variable(string $name): string
    {
        $path = (string) getenv("{$name}_FILE");
        $value = $path === '' ? (string) getenv($name) : @file_get_contents($path, length: self::ANSWER_BYTES);
        if ($value === false) {
            throw new \UnexpectedValueException("the file that {$name}_FILE names cannot be read");
        }

        $value = trim(preg_replace('/^\xEF\xBB\xBF/', '', $value));
        if (preg_match('/[\x00-\x1F\x7F]/', $value)) {
            throw new \UnexpectedValueException("$name must be one line of text");
        }
        return $value;
    }

    /**
     * @param list<string> $headers
     * @return array{int, int, string}
     */
    private static function post(string $url, array $headers, string $body): array
    {
        // A redirect would take the credentials elsewhere. The tool keeps the time.
        $options = ['method' => 'POST', 'header' => $headers, 'content' => $body, 'user_agent' => 'php-profiler']
            + ['follow_location' => 0, 'ignore_errors' => true, 'timeout' => 3600];
        $warning = null;
        set_error_handler(function (int $level, string $message) use (&$warning): bool {
            $warning ??= preg_replace('/^fopen\(\S*\): (Failed to open stream: )?/', '', $message);
            return true;
        });

        $stream = fopen($url, 'r', context: stream_context_create(['http' => $options]));
        if ($stream === false) {
            return [self::FAILED, 0, (string) $warning];
        }

        $head = implode("\n", stream_get_meta_data($stream)['wrapper_data']);
        $status = (int) (explode(' ', $head)[1] ?? 0);
        if (intdiv($status, 100) === 2) {
            return [self::ACCEPTED, 0, ''];
        }

        $answer = (string) stream_get_contents($stream, self::ANSWER_BYTES);
        $message = json_decode($answer, true)['message'] ?? null;
        $message = is_string($message) ? $message : $answer;
        $pause = preg_match('/^Retry-After: *(\d+)/mi', $head, $match) ? (int) $match[1] : 0;
        $pause = min($pause, self::MOST_PAUSE_SECONDS);
        return [self::judge($status, $message), $pause, rtrim("status $status: $message", ': ')];
    }

    private static function judge(int $status, string $message): int
    {
        return match (true) {
            $status === 422 && !str_contains($message, 'invalid_argument') && preg_match(self::OUTAGE, $message) === 1,
            $status === 408, $status === 429, $status < 200, $status >= 499 => self::FAILED,
            $status < 400, in_array($status, [401, 403, 404, 405, 407], true) => self::DENIED,
            default => self::REFUSED,
        };
    }
}
