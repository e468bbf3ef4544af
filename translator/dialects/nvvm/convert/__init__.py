"""Conversions between float formats."""
