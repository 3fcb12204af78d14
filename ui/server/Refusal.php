<?php

declare(strict_types=1);

namespace Profiler\Server;

/** Why a request gets no answer, in words for the user. The code is the HTTP status. */
final class Refusal extends \RuntimeException
{
}
