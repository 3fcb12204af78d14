<?php

/**
 * Plugin Name: Related Posts
 * Description: Links each excerpt to the three posts that share the most tags with it.
 */

add_filter('get_the_excerpt', 'related_posts_append', 20, 2);

function related_posts_append(string $excerpt, WP_Post $post): string
{
    $scores = related_posts_scores($post->ID);
    arsort($scores);
    $links = [];
    foreach (array_slice(array_keys($scores), 0, 3) as $id) {
        $links[] = sprintf('<a href="%s">%s</a>', esc_url(get_permalink($id)), esc_html(get_the_title($id)));
    }
    return $links ? "$excerpt <small>Related: " . implode(', ', $links) . '</small>' : $excerpt;
}

/** @return array<int, int> the number of shared tags, by post */
function related_posts_scores(int $id): array
{
    global $wpdb;

    $scores = [];
    $others = $wpdb->get_col("SELECT ID FROM $wpdb->posts WHERE post_type = 'post' ORDER BY ID");
    foreach (array_diff($others, [$id]) as $other) {
        $scores[$other] = related_posts_shared_tags($id, $other);
    }
    return array_filter($scores);
}

function related_posts_shared_tags(int $id, int $other): int
{
    global $wpdb;

    return (int) $wpdb->get_var($wpdb->prepare(
        "SELECT COUNT(*) FROM $wpdb->term_relationships a
        JOIN $wpdb->term_relationships b USING (term_taxonomy_id)
        JOIN $wpdb->term_taxonomy t USING (term_taxonomy_id)
        WHERE t.taxonomy = 'post_tag' AND a.object_id = %d AND b.object_id = %d",
        $id,
        $other,
    ));
}
