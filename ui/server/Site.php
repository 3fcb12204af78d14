<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Decides who is answered, and with what. */
final class Site
{
    /** Any port will do, as a tunnel has its own. Any other name may be a web page's that was pointed at us. */
    private const OWN_HOST = '/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/Di';
    private const SHOWN_SETTINGS = ['mode', 'start_with_request', 'output_dir', 'format', 'details'];

    private readonly Tool $tool;

    public function __construct(private readonly Settings $settings)
    {
        $this->tool = new Tool($settings);
    }

    /** @param array<string, mixed> $request As in $_SERVER. */
    public function answer(array $request, Query $query): void
    {
        $path = explode('?', $request['REQUEST_URI'])[0];
        $isAdmitted = false;

        array_map(header(...), [
            'Cache-Control: no-store',
            'Referrer-Policy: no-referrer',
            'X-Content-Type-Options: nosniff',
            'X-Frame-Options: DENY',
            'Cross-Origin-Resource-Policy: same-origin',
        ]);
        try {
            $this->admit($request, $query);
            $isAdmitted = true;
            $this->route($path, $query);
        } catch (Refusal $refusal) {
            $this->refuse($refusal, $isAdmitted && in_array($path, ['/report', '/download'], true));
        }
    }

    /** @param array<string, mixed> $request */
    private function admit(array $request, Query $query): void
    {
        if (!preg_match(self::OWN_HOST, $request['HTTP_HOST'] ?? '')) {
            throw new Refusal('This server answers only to 127.0.0.1 and localhost.', 403);
        }
        if (!hash_equals($this->settings->token, $query->text('token'))) {
            throw new Refusal('Open the URL that php-profiler printed. Its token is new at each start.', 403);
        }
        if (!in_array($request['REQUEST_METHOD'], ['GET', 'HEAD'], true)) {
            header('Allow: GET, HEAD');
            throw new Refusal('This server changes nothing.', 405);
        }
    }

    private function route(string $path, Query $query): void
    {
        $reports = new Reports($this->settings, $this->tool);

        match ($path) {
            '/' => readfile(__DIR__ . '/list.html'),
            '/list' => $this->sendList($query),
            '/setup' => self::sendInstallations(),
            '/report' => $reports->open($query),
            '/download' => $reports->download($query->text('id'), $query->text('format')),
            default => throw new Refusal('There is no such page.', 404),
        };
    }

    private function sendList(Query $query): void
    {
        $view = [...$query->options(['sort', 'limit']), ...$query->flags('reverse', 'by-route')];

        $this->tool->send(['list', '--json', ...$query->options(), ...$view, '.'], ['Content-Type: application/json']);
    }

    private static function sendInstallations(): void
    {
        $describe = fn (Installation $php): array => [
            'program' => $php->program,
            'iniFile' => $php->fact('Loaded Configuration File'),
            'iniFolder' => $php->fact('Scan this dir for additional .ini files'),
            'temporaryFolder' => $php->fact('sys_temp_dir') ?? dirname(__DIR__),
            'settings' => array_combine(
                self::SHOWN_SETTINGS,
                array_map(fn (string $name): ?string => $php->fact("profiler.$name"), self::SHOWN_SETTINGS),
            ),
        ];

        header('Content-Type: application/json');
        echo json_encode(array_map($describe, Installation::all()), JSON_INVALID_UTF8_SUBSTITUTE);
    }

    /** Whoever followed a link gets the list back, with the cause on it. */
    private function refuse(Refusal $refusal, bool $showsList): void
    {
        if (headers_sent()) {
            return;
        }
        http_response_code($refusal->getCode());
        if ($showsList) {
            $cause = '<template id="refusal">' . htmlspecialchars($refusal->getMessage());
            echo str_replace('<template id="refusal">', $cause, file_get_contents(__DIR__ . '/list.html'));
        } else {
            header('Content-Type: text/plain; charset=utf-8');
            echo $refusal->getMessage(), "\n";
        }
    }
}
