"""pyproject.toml describes the package. This file lists its folders and adds the build steps."""

import compileall

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py


class BuildPy(build_py):
    """pip compiles what it installs, but not an editable tree. Where Python may not write bytecode itself,
    as in many containers, every run would then compile the sources again, which triples its start-up."""

    def run(self):
        super().run()
        if self.editable_mode:
            compileall.compile_dir("translator", quiet=1)


setup(
    packages=[*find_packages(include=["translator", "translator.*"]), "translator.grammars"],
    cmdclass={"build_py": BuildPy},
)
