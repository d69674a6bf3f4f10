//! What a story can do, proven; and what it tends to do, measured.
