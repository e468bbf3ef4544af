"""pyproject.toml describes the package. This file lists its folders and adds the build steps."""

import compileall
import os
import runpy
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

EXTENSIONS = runpy.run_path("translator/support/extensions.py")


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


class BuildExt(build_ext):
    def build_extensions(self):
        self.parallel = os.cpu_count()
        # Debug info or more optimisation would make the install slower, and the code no faster.
        if self.compiler.compiler_type == "unix":
            for extension in self.extensions:
                extension.extra_compile_args = ["-O1", "-g0"]
        super().build_extensions()

    def run(self):
        if self.editable_mode:  # if this build fails, the modules of an earlier one must not run
            for old in (*compiled_in_place(), Path(EXTENSIONS["STAMP"])):
                old.unlink(missing_ok=True)
        super().run()
        if self.editable_mode and compiled_in_place():
            Path(EXTENSIONS["STAMP"]).write_text(EXTENSIONS["checksum"]())


def compiled_in_place():
    return [*Path("translator").glob("*/*.so"), *Path("translator").glob("*/*.pyd")]


extensions = cythonize(
    [f"translator/{name}.py" for name in EXTENSIONS["COMPILED"]],
    build_dir="build",
    compiler_directives={"language_level": 3, "annotation_typing": False, "auto_pickle": False},
)
for extension in extensions:
    extension.optional = (
        True  # without a C compiler the install still succeeds, and the same files run uncompiled
    )

setup(
    packages=find_packages(include=["translator", "translator.*"]),
    package_dir={"": "."},
    ext_modules=extensions,
    cmdclass={"build_py": BuildPy, "build_ext": BuildExt},
)
