<?php

namespace Support;

/** Runs a Script under php-cgi, one process for each request. Needs Skip::unlessCgi(). */
final class Cgi
{
    /** The latest request's process. */
    public Run $run;

    public function __construct(private readonly Script $script)
    {
        $script->binary(getenv('TEST_PHP_CGI_EXECUTABLE'))->arguments();
    }

    /** @param array<string, string> $variables further variables from the web server */
    public function send(WebRequest $request, array $variables = []): WebResponse
    {
        foreach ($request->headers as $name => $value) {
            $name = strtoupper(strtr($name, '-', '_'));
            $variables[str_starts_with($name, 'CONTENT_') ? $name : "HTTP_$name"] = $value;
        }
        $process = (clone $this->script)->env($variables + [
            'GATEWAY_INTERFACE' => 'CGI/1.1',
            'REDIRECT_STATUS' => '200',
            'REQUEST_METHOD' => $request->method,
            'REQUEST_URI' => $request->uri,
            'QUERY_STRING' => explode('?', $request->uri, 2)[1] ?? '',
            'DOCUMENT_ROOT' => $this->script->scratch->path,
            'SCRIPT_FILENAME' => "{$this->script->scratch->path}/main.php",
        ])->start();
        $process->send($request->body);
        $this->run = $this->script->finish($process);
        return WebResponse::parse($this->run->outcome->stdout)
            ?? throw new Failure("No response to $request->uri, and {$this->run->outcome->ending()}");
    }
}
