import translator.lit

translator.lit.configure(config, lit_config)  # noqa: F821 (lit provides both)
