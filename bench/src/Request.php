<?php

declare(strict_types=1);

namespace Bench;

/** What one request to a SiteServer gave and took. */
final class Request
{
    /** @param float $processorSeconds All that the worker used, also after the response. */
    public function __construct(
        public readonly string $page,
        public readonly string $body,
        public readonly float $wallSeconds,
        public readonly float $processorSeconds,
        public readonly ?string $profile,
    ) {
    }
}
