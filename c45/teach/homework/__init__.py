"""Homework in many variants, with solutions, an answer key and a Moodle quiz."""
