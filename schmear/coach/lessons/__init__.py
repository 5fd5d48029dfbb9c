"""Lessons: short scripted hands, played on the real engine."""
