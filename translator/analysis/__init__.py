"""Checks that follow values through a verified function. They warn only of what is certain."""
