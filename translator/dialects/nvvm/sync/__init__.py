"""Barriers, fences and clusters."""
