"""Input just past a limit of docs/diagnostics.md is refused, and input at the limit is not."""

import pytest

import translator


def on_module(attribute, aliases=""):
    return f"{aliases} module attributes {{a.b = {attribute}}} {{}}"


def chain(first, link, length):
    lines = [f"#a1 = {first}", *(f"#a{n + 1} = {link.replace('@', f'#a{n}')}" for n in range(1, length))]
    return on_module(f"#a{length}", "\n".join(lines))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda n: on_module("1.".ljust(n, "0")), 4000),
        (lambda n: on_module(f"dense<[2.0, {'1.'.ljust(n, '0')}]> : tensor<2xf32>"), 4000),
        (lambda n: on_module("[" * n + "]" * n), 128),
        (lambda n: on_module("{a = " * n + "1" + "}" * n), 128),
        (lambda n: chain("[1]", "[@]", n), 128),
        (lambda n: chain('loc(callsite("a" at "b"))', 'loc(callsite("a" at @))', n), 5000),
    ],
)
def test_a_limit(text, limit):
    translator.translate(text(limit))
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(text(limit + 1))
    assert caught.value.diagnostics[0].code == "limit"
