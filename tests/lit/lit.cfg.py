"""Make this folder the root of the suite. The settings are in the lit.cfg.py at the top of the project."""

# lit provides `config` and `lit_config`.
# ruff: noqa: F821

import os

lit_config.load_config(config, os.path.join(os.path.dirname(__file__), "..", "..", "lit.cfg.py"))
