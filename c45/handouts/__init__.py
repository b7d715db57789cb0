"""Files to hand out: worked solutions, homework and its Moodle quiz."""
