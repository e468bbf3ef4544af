"""Properties of every op's definition, which lazy loading would otherwise leave unchecked until first use."""

import re

import pytest
from samples import ROOT, without_comments

from translator.dialects import STANDARD
from translator.extend import Dialect, Op, operand
from translator.syntax.table import TABLE_PATH, table_source
from translator.syntax.template import templates

OPS = list(STANDARD.ops())


def test_every_template_compiles():
    for op in OPS:
        assert bool(templates(op)) == bool(op.node.syntax), op.name


def test_every_op_has_a_line_of_documentation():
    assert [op.name for op in OPS if not op.doc.endswith(".") or "\n" in op.doc] == []


def test_every_op_appears_in_a_lit_test():
    texts = (without_comments(path.read_text(encoding="utf-8")) for path in ROOT.glob("tests/lit/**/*.mlir"))
    used = {name for text in texts for name in re.findall(r"(?<![\w.@#!])[a-z][\w.]*", text)}
    assert [op.name for op in OPS if op.name not in {*used, "builtin.module"}] == []


def test_the_stored_table_is_what_lark_makes_of_the_grammar():
    assert TABLE_PATH.read_text("utf-8") == table_source(), "run python -m translator.syntax.table"


def test_no_field_may_hide_a_member_of_its_op():
    for name in dir(Op):
        if not name.startswith("_"):
            dialect = Dialect("mine")
            dialect.add("op", type("Mine", (Op,), {name: operand()}))
            with pytest.raises(TypeError, match=f"cannot be called '{name}'"):
                _ = dialect.find_op("op").fields
