"""lit's configuration, for our tests and for outside ones whose RUN lines name LLVM's tools.

lit tests/lit                       our tests
lit --param suite=DIR tests/lit     the tests in DIR, which is never written to
"""

# lit provides `config` and `lit_config`.
# ruff: noqa: F821

import os

import translator.lit

own_tests = os.path.join(os.path.dirname(os.path.abspath(__file__)), "tests", "lit")
config.test_source_root = os.path.abspath(lit_config.params.get("suite", own_tests))
translator.lit.configure(config, lit_config)

if os.environ.get("GPU_TRANSLATE_REQUIRE_TOOLS"):
    missing = {"ptxas", "ptxas-isa-9.1", "libdevice"} - set(config.available_features)
    if missing:
        lit_config.fatal(f"tests would be skipped for want of: {', '.join(sorted(missing))}")
