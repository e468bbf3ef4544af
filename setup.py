"""pyproject.toml describes the package. This only adds a step to editable installs."""

import compileall

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildPy(build_py):
    """pip compiles what it installs, but not an editable tree. Where Python may not write bytecode itself,
    as in many containers, every run would then compile the sources again, which triples its start-up."""

    def run(self):
        super().run()
        if self.editable_mode:
            compileall.compile_dir("translator", quiet=1)


setup(cmdclass={"build_py": BuildPy})
