"""pyproject.toml describes the package. This file lists its folders and adds the build steps."""

import compileall
import shutil
from glob import glob
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_py import build_py


class BuildPy(build_py):
    def run(self):
        super().run()
        if self.editable_mode:
            # pip compiles what it installs, but not an editable tree. Where Python may not write bytecode itself,
            # as in many containers, every run would then compile the sources again, which triples its start-up.
            compileall.compile_dir(Path("translator").resolve(), quiet=1)
        else:
            # Mapping the folder in `package_dir` would give an editable install an import hook, which costs 10 ms
            # at each start of Python.
            shutil.copytree("grammars", Path(self.build_lib, "translator", "grammars"), dirs_exist_ok=True)


setup(
    packages=find_packages(include=["translator", "translator.*"]),
    package_dir={"": "."},
    # Without a compiler the install still succeeds, and translator/fastpath/portable.py runs instead.
    ext_modules=[
        Extension(
            "translator.fastpath._native",
            ["translator/fastpath/_native.c"],
            depends=sorted(glob("translator/fastpath/native/*.h")),
            optional=True,
        )
    ],
    cmdclass={"build_py": BuildPy},
)
