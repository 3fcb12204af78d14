<?php

namespace Support;

/** What a WebServer answered. */
final class Response
{
    /** @param ?string $profilePath from X-Xdebug-Profile-Filename */
    public function __construct(
        public readonly int $status,
        public readonly string $body,
        public readonly ?string $profilePath,
    ) {
    }
}
