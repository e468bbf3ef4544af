"""Attributes that become metadata on instructions."""
