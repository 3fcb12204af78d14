<?php

namespace Leaks;

use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Subscriber
{
    #[ORM\Id]
    #[ORM\Column]
    public int $id;

    #[ORM\Column]
    public string $email;

    #[ORM\Column]
    public string $name;

    #[ORM\Column]
    public \DateTimeImmutable $joined;
}
