<?php

namespace Support;

/** The answer to a WebRequest. */
final class WebResponse
{
    /**
     * @param ?string $profilePath from X-Xdebug-Profile-Filename
     * @param list<string> $head the status line, if any, and the headers other than Date
     */
    public function __construct(
        public readonly int $status,
        public readonly string $body,
        public readonly ?string $profilePath,
        public readonly array $head = [],
    ) {
    }

    public static function parse(string $bytes): ?self
    {
        $parts = explode("\r\n\r\n", $bytes, 2);
        $head = array_values(preg_grep('/^Date: /', explode("\r\n", $parts[0]), PREG_GREP_INVERT));
        $paths = preg_filter('/^X-Xdebug-Profile-Filename: /', '', $head);
        if (count($paths) > 1) {
            throw new Failure('The response names several files');
        }
        $status = preg_match('~^(?:HTTP/\S+|Status:) (\d+)~m', $parts[0], $match) ? (int) $match[1] : 200;
        return isset($parts[1]) ? new self($status, $parts[1], array_pop($paths), $head) : null;
    }
}
