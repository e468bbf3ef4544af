"""Every combination of types and attributes on nvvm's barriers, fences and copies, against the reference."""

import subprocess
from itertools import product

import pytest
from sweep import assert_same, in_function, our_output, reference_outputs

import translator

POINTERS = {"p0": "!llvm.ptr", **{f"p{space}": f"!llvm.ptr<{space}>" for space in (1, 3, 4, 5, 7)}}
TYPES = {**POINTERS, **{f"i{width}": f"i{width}" for width in (1, 16, 32, 64, 128)}}
SCOPES = ("cta", "cluster", "gpu", "sys")
PROXIES = ("alias", "async", "async.global", "async.shared", "tensormap", "generic")
LOAD_MODES = ("tile", "im2col", "im2col_w", "im2col_w_128", "tile_gather4")
STORE_MODES = ("tile", "im2col", "tile_scatter4")
HINT, MASK, PREDICATE = "l2_cache_hint = %i64", "multicast_mask = %i16", "predicate = %i1"


def spellings(*parts):
    """Every op that takes one choice from each part. A plain string is the only choice."""
    choices = [[part] if isinstance(part, str) else part for part in parts]
    return [" ".join(filter(None, chosen)) for chosen in product(*choices)]


def optional(*choices):
    return ["", *choices]


def as_module(op):
    """Values are named after their types, and an op that states a result gets a name for it."""
    has_result = "->" in op or "query.cancel" in op
    return in_function(f"%r = {op}" if has_result else op, **TYPES)


def barriers():
    yield "nvvm.barrier0"
    yield from spellings("nvvm.barrier", optional("id = %i32"), optional("number_of_threads = %i32"))
    yield from spellings(
        "nvvm.barrier",
        optional("id = %i32#0", "id = %i32 number_of_threads = %i32#0"),
        [f"#nvvm.reduction<{kind}>" for kind in ("and", "or", "popc")],
        ["%i32", "%i32 -> i32", "%i32 -> i1", "%i1 -> i32"],
    )
    yield from spellings(
        ["nvvm.cluster.arrive", "nvvm.cluster.arrive.relaxed", "nvvm.cluster.wait"], optional("{aligned}")
    )


def mbarriers():
    scopes = [f"scope = #nvvm.mem_scope<{scope}>" for scope in SCOPES[:3]]
    orderings = optional(*spellings("{", scopes, [", relaxed = true", ", relaxed = false"], "}"))
    for name in ("p0", "p1", "p3", "p7"):
        at, type = f"%{name}", f": {POINTERS[name]}"
        counted, counted_type, state = f"{at}, %i32", f"{type}, i32", optional("-> i64")
        arrivals = ["nvvm.mbarrier.arrive", "nvvm.mbarrier.arrive_drop"]
        yield f"nvvm.mbarrier.init {counted} {counted_type}"
        yield f"nvvm.mbarrier.inval {at} {type}"
        yield from spellings("nvvm.cp.async.mbarrier.arrive", at, optional("{noinc = true}"), type)
        yield from spellings(arrivals, [at, counted], orderings, type, state)
        yield from spellings([f"{op}.nocomplete" for op in arrivals], counted, counted_type, state)
        yield from spellings([f"{op}.expect_tx" for op in arrivals], counted, orderings, counted_type, state)
        transfers = ["nvvm.mbarrier.expect_tx", "nvvm.mbarrier.complete_tx"]
        yield from spellings(transfers, counted, optional(*spellings("{", scopes, "}")), counted_type)
        for op, phase, timed in product(("test.wait", "try_wait"), ("i16", "i32", "i64"), (0, 1)):
            operands, types = f"{at}, %{phase}{', %i32' * timed}", f"{type}, {phase}{', i32' * timed}"
            yield from spellings(f"nvvm.mbarrier.{op}", operands, orderings, types, "-> i1")


def fences():
    yield from ("nvvm.fence.sc.cluster", "nvvm.fence.mbarrier.init")
    yield from (f"nvvm.memory.barrier <{scope}>" for scope in SCOPES)
    spaces = optional(*(f", space = #nvvm.shared_space<{space}>" for space in SCOPES[:2]))
    yield from spellings(
        [f"nvvm.fence.proxy {{kind = #nvvm.proxy_kind<{kind}>" for kind in PROXIES], spaces, "}"
    )
    directions = optional(*(f"{end}_proxy = <{kind}>" for end in ("from", "to") for kind in PROXIES))
    yield from spellings([f"nvvm.fence.proxy.release <{scope}>" for scope in SCOPES], directions)
    size = "%size = llvm.mlir.constant(128 : i32) : i32\n"
    acquires = [f"nvvm.fence.proxy.acquire <{scope}>" for scope in SCOPES]
    yield from spellings(size, acquires, ["%p0, %size", "%p1, %size"], directions)
    orders = ("weak", "relaxed", "acquire", "release", "acq_rel", "sc", "mmio", "volatile")
    orders = [f"{{order = #nvvm.mem_order<{order}>" for order in orders]
    yield from spellings("nvvm.fence.sync_restrict", orders, "}")
    ends = optional(
        *(f", {end}Proxy = #nvvm.proxy_kind<{kind}>" for end in ("from", "to") for kind in PROXIES)
    )
    yield from spellings("nvvm.fence.proxy.sync_restrict", orders[1:4], ends, "}")


def copies():
    for size, cache, partial in product((2, 4, 8, 16, 32), ("ca", "cg", "cs", "lu", "cv"), (0, 1)):
        types = f"!llvm.ptr<3>, !llvm.ptr<1>{', i32' * partial}"
        yield f"nvvm.cp.async.shared.global %p3, %p1, {size}, cache = {cache}{', %i32' * partial} : {types}"
    yield from ("nvvm.cp.async.commit.group", "nvvm.cp.async.bulk.commit.group")
    yield from spellings("nvvm.cp.async.wait.group", ["-1", "0", "7"])
    yield from spellings("nvvm.cp.async.bulk.wait_group", ["-1", "0", "7"], optional("{read}"))
    for (first, first_type), (second, second_type) in product(POINTERS.items(), repeat=2):
        ends, types = f"%{first}, %{second},", f": {first_type}, {second_type}"
        load, store = "nvvm.cp.async.bulk.shared.cluster.global", "nvvm.cp.async.bulk.global.shared.cta"
        yield from spellings(load, ends, "%p3, %i32", optional(MASK), optional(HINT), types)
        yield from spellings(store, ends, "%i32", optional(HINT), optional("byte_mask = %i16"), types)
        if (first, second) != ("p3", "p3"):  # which is how MLIR 20 writes these two
            yield f"nvvm.cp.async.bulk.shared.cluster.shared.cta {ends} %p3, %i32 {types}"
            yield f"nvvm.mapa %{first}, %i32 : {first_type} -> {second_type}"
    for name, type in POINTERS.items():
        yield from spellings(f"nvvm.cp.async.bulk.prefetch %{name}, %i32", optional(HINT), f": {type}")
        yield from spellings(
            f"nvvm.st.bulk %{name}, size = %i64", optional(", init = 0", ", init = 1"), f": {type}"
        )


def boxes(ranks):
    return [f"box[{', '.join(['%i32'] * rank)}]" for rank in ranks]


def tensor_copies():
    offsets = optional(*(f"im2col[{', '.join(['%i16'] * count)}]" for count in (1, 2, 3)))
    modes = [f"{{mode = #nvvm.tma_load_mode<{mode}>" for mode in LOAD_MODES]
    prefetch, load = "nvvm.cp.async.bulk.tensor.prefetch", "nvvm.cp.async.bulk.tensor.shared.cluster.global"
    yield from spellings(prefetch, "%p0,", boxes(range(7)), offsets, optional(HINT), modes, "} : !llvm.ptr")
    for name, own in (("p7", ""), ("p3", ", isCTAOnly = true"), ("p3", ""), ("p7", ", isCTAOnly = true")):
        start, end = f"{load} %{name}, %p0, %p3,", f"{own}}} : {POINTERS[name]}, !llvm.ptr"
        groups = optional(", group = #nvvm.cta_group<cta_1>", ", group = #nvvm.cta_group<cta_2>")
        if (name == "p3") == bool(own):
            yield from spellings(start, boxes(range(7)), offsets, modes, end)
        yield from spellings(start, boxes([5]), optional(MASK), optional(HINT), modes[::4], groups, end)
    start, end = ("%p0, %p3,", boxes(range(7)), optional(HINT)), "} : !llvm.ptr, !llvm.ptr<3>"
    modes = [f"{{mode = #nvvm.tma_store_mode<{mode}>" for mode in STORE_MODES]
    kinds = ("add", "min", "max", "inc", "dec", "and", "or", "xor")
    kinds = [f", redKind = #nvvm.tma_redux_kind<{kind}>" for kind in kinds]
    yield from spellings("nvvm.cp.async.bulk.tensor.global.shared.cta", *start, modes, end)
    yield from spellings("nvvm.cp.async.bulk.tensor.reduce", *start, modes, kinds, end)


def prefetches():
    levels = optional(*spellings(["level = L1", "level = L2"], optional("uniform"), ","))
    maps = optional("tensormap,", "tensormap in_param_space,")
    priorities = ("evict_normal", "evict_first", "evict_last", "evict_unchanged", "no_allocate")
    priorities = optional(*(f"evict_priority = {priority}," for priority in priorities))
    return spellings("nvvm.prefetch", levels, maps, priorities, [f"%{n} : {t}" for n, t in POINTERS.items()])


def control():
    yield from ("nvvm.exit", "nvvm.breakpoint", "nvvm.nanosleep %i32", "nvvm.nanosleep %i64")
    yield from spellings("nvvm.griddepcontrol", ["wait", "launch_dependents", "launch"])
    yield from spellings("nvvm.setmaxregister", ["increase", "decrease"], list(map(str, range(16, 268, 4))))
    events = optional(*(f"id = {event}" for event in (-1, 0, 1, 15, 16)))
    yield from spellings("nvvm.pmevent", events, optional(*(f"mask = {n}" for n in (0, 5, 65535, 65536))))
    yield from spellings(
        "nvvm.clusterlaunchcontrol.try.cancel", optional("multicast,"), ["%p3,", "%p0,"], "%p3"
    )
    queries = ["is_canceled", *(f"get_first_cta_id_{axis}" for axis in "xyz")]
    yield from spellings(
        "nvvm.clusterlaunchcontrol.query.cancel query =", queries, ", %i128 :", ["i1", "i32"]
    )


def inline_forms():
    yield from spellings("nvvm.barrier.arrive", optional("id = %i32"), "number_of_threads = %i32")
    for name in ("p0", "p3", "p7"):
        types = f": {POINTERS[name]}, i32"
        ops = ["nvvm.mbarrier.init", "nvvm.mbarrier.arrive.expect_tx"]
        yield from spellings(ops, f"%{name}, %i32, {PREDICATE} {types}, i1")
        yield f"nvvm.mbarrier.try_wait.parity %{name}, %i32, %i32 {types}, i32"
    yield from spellings(
        "nvvm.prefetch tensormap", optional("in_param_space"), f", %p0, {PREDICATE} : !llvm.ptr, i1"
    )
    load = "nvvm.cp.async.bulk.tensor.shared.cluster.global %p7, %p0, %p3,"
    offsets = optional("im2col[%i16]", "im2col[%i16, %i16]", "im2col[%i16, %i16, %i16]")
    modes = [f"{{mode = #nvvm.tma_load_mode<{mode}>}} : !llvm.ptr<7>, !llvm.ptr" for mode in LOAD_MODES[:3]]
    yield from spellings(load, boxes(range(1, 6)), offsets, optional(MASK), optional(HINT), PREDICATE, modes)
    modes = [f"{{mode = #nvvm.tma_store_mode<{mode}>}} : !llvm.ptr, !llvm.ptr<3>" for mode in STORE_MODES]
    store = "nvvm.cp.async.bulk.tensor.global.shared.cta %p0, %p3,"
    yield from spellings(store, boxes(range(1, 6)), optional(HINT), f", {PREDICATE}", modes)


FAMILIES = [barriers, mbarriers, fences, copies, tensor_copies, prefetches, control]


def through_mlir_opt(tool, modules, *flags):
    """Each module as mlir-opt prints it, or None if it is refused."""
    command = [tool("mlir-opt-22"), "--split-input-file", *flags]
    done = subprocess.run(command, input="\n// -----\n".join(modules), capture_output=True, text=True)
    outputs = done.stdout.split("// -----\n")
    assert len(outputs) == len(modules), done.stderr[-2000:]
    return [output.strip() or None for output in outputs]


@pytest.mark.parametrize("family", FAMILIES)
def test_same_as_the_reference(tool, family):
    assert_same(tool("mlir-translate-22"), map(as_module, family()))


def test_inline_ptx_is_that_of_the_separate_pass(tool):
    modules = list(map(as_module, inline_forms()))
    lowered = through_mlir_opt(tool, modules, "--convert-nvvm-to-llvm")
    expected = iter(reference_outputs(tool("mlir-translate-22"), list(filter(None, lowered))))
    assert any(lowered)
    for module, converted in zip(modules, lowered, strict=True):
        assert our_output(module) == (converted and next(expected)), module


@pytest.mark.filterwarnings("ignore")
def test_mlir_opt_reads_what_we_print(tool):
    """A sample of the large families will do, since each op prints through one template."""
    families = [list(family()) for family in (*FAMILIES, inline_forms)]
    ops = [op for family in families for op in (family[::7] if len(family) > 1000 else family)]
    valid = list(filter(None, through_mlir_opt(tool, list(map(as_module, ops)))))
    trees = list(map(translator.parse, valid))
    for generic in (False, True):
        assert through_mlir_opt(tool, [translator.to_mlir(tree, generic=generic) for tree in trees]) == valid
