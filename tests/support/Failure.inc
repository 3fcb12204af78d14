<?php

namespace Support;

/** A broken rule that every test checks. Left uncaught, it fails the test with its message. */
final class Failure extends \Exception
{
}
