"""The passes of a translation. Each file is named for the pass that it exports, and `pipeline.py` orders them."""
