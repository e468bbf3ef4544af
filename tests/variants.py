"""The ways in which a module can be translated. Each must give the same output and diagnostics."""

from unittest.mock import patch

from samples import answer

from translator.lowering import printing


def plain(text, **options):
    """With no cache and no plans, printed whole by LLVM."""
    return answer(text, fast_path=False, **options)


def sampled(text, **options):
    """Printed from samples however small the module is."""
    with patch.multiple(printing, _LEAST_IN_MODULE=0, _LEAST_PER_NODE=0, _LEAST_PER_FUNCTION=0):
        return answer(text, **options)


def differing(text, **options):
    """The names of the ways whose answer is not the plain one. Later ones meet what earlier ones have cached."""
    expected = plain(text, **options)
    return [way.__name__ for way in (sampled, answer) if way(text, **options) != expected]
