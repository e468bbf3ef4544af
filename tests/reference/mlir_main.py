"""MLIR's main branch, as IREE's package has it, asked in a process of its own: bad input can end that."""

import json
import os
import subprocess
import sys


def ask_main(action, modules):
    """For each module its `translate`d IR or its `print`ed or `generic` form; for one that is refused, `error: why`."""
    done = subprocess.run(
        [sys.executable, __file__, action],
        input=json.dumps(list(modules)),
        capture_output=True,
        text=True,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def _serve(action, modules):
    from iree.compiler import api, ir
    from iree.compiler.dialects import llvm

    # Compiling for an AMD chip is what registers the dialects and their translations.
    session = api.Session()
    session.set_flags("--iree-hal-target-device=hip", "--iree-rocm-target=gfx950")
    invocation = session.invocation()
    invocation.parse_source(api.Source.wrap_buffer(session, b"module {}"))
    invocation.execute()

    def answer(text):
        said = []
        with (
            session.context as context,
            context.attach_diagnostic_handler(lambda d: said.append(d.message) or True),
        ):
            try:
                module = ir.Module.parse(text).operation
                if action == "translate":
                    return llvm.translate_module_to_llvmir(module)
                return module.get_asm(print_generic_op_form=action == "generic")
            except (ir.MLIRError, ValueError) as error:
                return f"error: {error} {said}"

    while modules:  # a child answers until it is done, or a module ends it
        reading, writing = os.pipe()
        if not os.fork():
            for text in modules:
                os.write(writing, f"{json.dumps(answer(text))}\n".encode())
            os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            lines = pipe.readlines()
        os.wait()
        lines += ['"error: crashed"\n'] * (len(lines) < len(modules))
        sys.stdout.writelines(lines)
        modules = modules[len(lines) :]


if __name__ == "__main__":
    _serve(sys.argv[1], json.load(sys.stdin))
