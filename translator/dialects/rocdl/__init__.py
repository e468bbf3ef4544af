"""The `rocdl` dialect: AMD's GPUs. Nearly every op is one call of the `llvm.amdgcn` intrinsic of its name."""

from translator.ir.dialect import Dialect
from translator.targets import AMD

_STARTS = {
    "ids": "work grid. cluster.id cluster.work wave.id wavefront",
    "lanes": "ballot ds_ mbcnt permlane read update",
    "sync": "s. barrier sched iglp wait asyncmark wave.barrier",
    "memory": "ds. global. flat. cluster.load tensor.",
    "lds_loads": "load. global.load.lds global.load.async.lds raw.ptr.buffer.load.lds raw.ptr.buffer.load.async",
    "buffers": "raw. make. ptr.",
    "arithmetic": "cos exp log rcp rsq sin sqrt tanh fmed3 dot fdot sdot udot sudot",
    "mfma": "smfmac",
    "wmma": "swmmac",
}

rocdl = Dialect("rocdl", AMD, package=__name__, index=_STARTS)
