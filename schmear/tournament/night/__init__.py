"""Card nights: tournaments for people at real tables, run by an organiser."""
