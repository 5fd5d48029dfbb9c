"""A figure of skill, from the points that a person's choices give up."""
