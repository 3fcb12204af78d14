<?php

// Usage: install.php ROOT. Creates the tables, and 20 posts with categories, tags and comments.

const WP_INSTALLING = true;
const CATEGORIES = ['Baking', 'Garden', 'Travel', 'Workshop'];
const TAGS = ['autumn', 'budget', 'family', 'notes', 'quick', 'spring', 'tools'];
const SENTENCES = [
    'We began early, before the street was awake.',
    'The first attempt went wrong, and it wasn\'t hard to see why.',
    'Most of the work is in the preparation.',
    'A neighbour called it "good enough" -- high praise from her.',
    'Next time we will allow an hour more.',
];

require "$argv[1]/wp-load.php";
require ABSPATH . 'wp-admin/includes/upgrade.php';

/** WordPress calls this in place of its own, whose sample post would bear the time of installation. */
function wp_install_defaults(int $author): void
{
    $categories = array_map(fn (string $name) => wp_insert_term($name, 'category')['term_id'], CATEGORIES);
    wp_set_current_user($author);
    for ($number = 1; $number <= 20; $number++) {
        $date = sprintf('2023-03-%02d 09:00:00', $number);
        $post = wp_insert_post([
            'post_title' => CATEGORIES[$number % 4] . " diary, part $number",
            'post_content' => paragraphs($number),
            'post_status' => 'publish',
            'post_date' => $date,
            'post_category' => [$categories[$number % 4]],
            'tags_input' => [TAGS[$number % 7], TAGS[($number + 2) % 7], TAGS[$number * 3 % 7]],
        ]) ?: exit("Cannot insert post $number\n");
        for ($reader = 1; $reader <= $number % 4; $reader++) {
            wp_insert_comment([
                'comment_post_ID' => $post,
                'comment_author' => "Reader $reader",
                'comment_content' => SENTENCES[$reader],
                'comment_date' => $date,
            ]);
        }
    }
}

function paragraphs(int $first): string
{
    $blocks = '';
    for ($paragraph = $first; $paragraph < $first + 4; $paragraph++) {
        $text = implode(' ', array_map(fn (int $step) => SENTENCES[($paragraph + $step) % 5], range(0, 3)));
        $blocks .= "<!-- wp:paragraph -->\n<p>$text</p>\n<!-- /wp:paragraph -->\n\n";
    }
    return $blocks;
}

wp_install('Weekend projects', 'admin', 'admin@example.invalid', false, '', bin2hex(random_bytes(12)));
// A browser would fetch them from another site.
update_option('show_avatars', 0);
