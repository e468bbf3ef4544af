"""The functions and classes of `translator.ops`."""

import ast
import functools
import importlib
import inspect
import subprocess
import sys

import pytest
import samples

import translator
from translator import enums
from translator.building.signatures import class_name, function_name
from translator.dialects import STANDARD
from translator.ir.operation import LiteralOperand
from translator.opdef.keywords import EnumKind
from translator.ops import arith, builtin, func, gpu, llvm, memref, nvvm, rocdl, scf, vector
from translator.types import F32, I32, I64, INDEX, MemRefType, PointerType, Signature, VectorType

DIALECTS = [name for name, dialect in STANDARD.dialects.items() if dialect.ops()]


def function_of(definition):
    module = importlib.import_module(f"translator.ops.{definition.dialect.name}")
    return getattr(module, function_name(definition.mnemonic))


def stated(node):
    """The parameters of a stub's function: each one's name, whether it is positional, and whether it is required."""
    arguments, first_optional = node.args, len(node.args.args) - len(node.args.defaults)
    return [
        *((each.arg, True, place < first_optional) for place, each in enumerate(arguments.args)),
        *(
            (each.arg, False, not given)
            for each, given in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        ),
    ]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_op_has_a_function_and_a_class_that_agree_with_the_stub(dialect):
    module, definitions = (
        importlib.import_module(f"translator.ops.{dialect}"),
        STANDARD.dialects[dialect].ops(),
    )
    stub = ast.parse((samples.ROOT / f"translator/ops/{dialect}.pyi").read_text(encoding="utf-8"))
    nodes = {node.name: node for node in stub.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    assert sorted(nodes) == dir(module) == sorted(module.__all__) and len(nodes) == 2 * len(definitions)
    for definition in definitions:
        function = function_of(definition)
        node = nodes[function.__name__]  # of two overloads, the one without `result`
        actual = [
            (name, each.kind is each.POSITIONAL_OR_KEYWORD, each.default is each.empty)
            for name, each in inspect.signature(function).parameters.items()
            if not (node.decorator_list and name == "result")
        ]
        assert actual == stated(node), definition.name
        assert ast.get_docstring(node).startswith(function.__doc__) and function.__doc__
        fields = [each.target.id for each in nodes[class_name(definition.mnemonic)].body[1:]]
        assert all(hasattr(definition.node, name) for name in fields)
        assert issubclass(getattr(module, class_name(definition.mnemonic)), translator.Op)


def rebuilt(op, *, states_result):
    """The op that its function makes of the op's own fields."""
    definition, b = op.definition, translator.Builder()
    function = function_of(definition)
    parameters = inspect.signature(function).parameters
    with b.region(*op.shared.operand_types) as region:
        values = [
            old.value if isinstance(old, LiteralOperand) else new
            for old, new in zip(op.operands, region.arguments, strict=True)
        ]
        given = {
            field.name: getattr(op, field.name) for field in definition.attrs if field.key in op.properties
        }
        for field in definition.operands:
            own = values[op.shared.spans[field.name]]
            given[field.name] = own if field.count == "variadic" else next(iter(own), None)
        for field in definition.successors:
            given[field.name] = b.block(*(each.type for each in getattr(op, field.name).arguments))
        if states_result and op.results:
            types = op.shared.result_types
            given["result"] = types[0] if parameters["result"].annotation == "Type" else types
        given = {name: value for name, value in given.items() if name in parameters}
        function(**given, attributes=op.attributes)
    return [*b._inserter.module.ops, *region.blocks[0].ops][-1]


@functools.cache
def sample_ops():
    """One op of each name and list of types in the lit tests, where its fields are its function's parameters."""
    found = {}
    for _, text in samples.modules():
        try:
            module = samples.quietly(translator.parse, text)
        except translator.TranslationError:
            continue
        for op in module.walk():
            is_restated = None in op.definition.build_arguments.values()
            if not (op.regions or op.symbol or is_restated):
                found.setdefault((op.name, op.shared.operand_types, op.shared.result_types), op)
    return list(found.values())


def test_the_lit_tests_ops_can_all_be_built():
    def facts(op):
        properties = {key: value for key, value in op.properties.items() if not key.startswith("_")}
        return op.name, properties, op.shared.operand_types, op.shared.result_types

    ops = sample_ops()
    assert len({op.name for op in ops}) > 1100
    for op in ops:
        assert facts(rebuilt(op, states_result=True)) == facts(op)


def test_a_result_type_that_the_stub_does_not_ask_for_is_worked_out():
    for op in {op.name: op for op in reversed(sample_ops())}.values():
        result = inspect.signature(function_of(op.definition)).parameters.get("result")
        if result and result.default is None and all(each.count == "one" for each in op.definition.results):
            assert len(rebuilt(op, states_result=False).results) == len(op.results), op.name


def test_every_enum_of_a_field_is_public():
    kinds = [field.kind for definition in STANDARD.ops() for field in definition.attrs]
    kinds = [kind for kind in kinds if isinstance(kind, EnumKind)]
    assert {"enums.Dimension", "enums.ArithFastMath"} < {kind.held_as for kind in kinds}
    for kind in kinds:
        assert getattr(enums, kind.held_as.removeprefix("enums.")) is kind.enum


@pytest.mark.parametrize(
    ("mnemonic", "function", "op_class"),
    [
        ("and", "and_", "AndOp"),
        ("mlir.constant", "mlir_constant", "MlirConstantOp"),
        ("tcgen05.mma.block_scale", "tcgen05_mma_block_scale", "Tcgen05MmaBlockScaleOp"),
        ("mfma.f32.16x16x4f32", "mfma_f32_16x16x4f32", "MfmaF32_16x16x4f32Op"),
    ],
)
def test_names(mnemonic, function, op_class):
    assert (function_name(mnemonic), class_name(mnemonic)) == (function, op_class)


def test_a_class_recognises_its_op_alone():
    text = "%a = llvm.add %x, %x : i32\n%b = llvm.sub %a, %x : i32\nllvm.return"
    module = translator.parse(samples.function(text, "%x: i32"))
    assert [op.name for op in module.walk() if isinstance(op, llvm.AddOp)] == ["llvm.add"]
    assert isinstance(module, builtin.ModuleOp) and not isinstance(module, gpu.ModuleOp)
    assert not isinstance(3, llvm.AddOp)
    match list(module.walk())[3]:
        case llvm.SubOp(lhs=lhs):
            name = lhs.name
    assert name == "%a"
    with pytest.raises(TypeError, match=r"call translator\.ops\.llvm\.add"):
        llvm.AddOp()


def test_the_modules_load_only_what_is_used():
    program = """if True:
        import sys, translator
        assert "translator.ops" not in sys.modules
        from translator.ops import nvvm
        assert not any(name.startswith(("translator.dialects", "translator.building")) for name in sys.modules)
        nvvm.shfl_sync
        assert "translator.dialects.nvvm.warp" in sys.modules
        assert "translator.dialects.nvvm.tcgen05.mma" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("shfl_snyc", "shfl_sync"),
        ("ShflSyncop", "ShflSyncOp"),
        ("cvt_float_to_tf32", "convert_float_to_tf32"),
    ],
)
def test_a_wrong_name_gets_the_nearest(name, hint):
    with pytest.raises(AttributeError, match=f"nvvm has no op '{name}'; did you mean '{hint}'"):
        getattr(nvvm, name)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda x: llvm.add(x), "llvm.add: 'rhs' is missing"),
        (lambda x: llvm.sext(x), "'result' is missing"),
        (lambda x: llvm.add(x, x, x), "takes 2 positional arguments, not 3"),
        (lambda x: llvm.add(x, x, lhs=x), "'lhs' is given twice"),
        (lambda x: llvm.add(x, x, overflw="nsw"), "did you mean 'overflow'"),
        (lambda x: llvm.icmp("lt", x, x), "there is no case 'lt'"),
        (lambda x: llvm.icmp(enums.FloatPredicate.OEQ, x, x), "'predicate': expected eq"),
        (lambda x: nvvm.shfl_sync(-1, x, 1, 31, enums.VoteKind.ALL), "'kind': expected bfly"),
        (lambda x: llvm.add(x, nvvm.barrier0()), "an op that has no result returns None"),
        (lambda x: llvm.add(x, "1"), "'rhs' takes a Value, not '1'"),
        (lambda x: nvvm.nanosleep(llvm.sext(x, I64)), "the operand 'duration' must be i32, not i64"),
        (lambda x: nvvm.tcgen05_fence("before"), "it does not exist on sm_90"),
        (lambda x: rocdl.workitem_id_x(), "sm_90"),
        (lambda x: llvm.return_(x), "the function returns !llvm.void, not i32"),
        (lambda x: llvm.call("f", [llvm.sext(x, I64)]), "i64"),
    ],
)
def test_a_mistake_is_refused_at_its_line(mistake, words):
    b = translator.Builder(target="sm_90")
    with b.function("f", [I32]) as (x,), pytest.raises(translator.TranslationError, match=words) as caught:
        mistake(x)
    error = caught.value.diagnostics[0]
    assert (error.filename, error.line) == (__file__, mistake.__code__.co_firstlineno)
    assert "define void @f" in translator.translate(b.finish())


def test_ops_with_regions():
    b = translator.Builder()
    with b.region(MemRefType([None], F32)) as body:
        [x] = body.arguments
        with b.region(INDEX, F32) as step:
            index, total = step.arguments
            scf.yield_([arith.addf(total, memref.load(x, [index]))])
        zero = arith.constant(0, F32)
        func.return_(scf.for_(0, memref.dim(x, 0), 1, [zero], region=step, result=[F32]))
    with b:
        func.func("total", Signature([x.type], [F32]), body=body)
    assert "fadd float" in translator.translate(b.finish())


def test_a_gpu_module():
    b = translator.Builder()
    with b.region(holds_symbols=True) as body, b.kernel("k", [PointerType(1)], threads=64) as (out,):
        llvm.store(arith.index_cast(gpu.thread_id("x"), I32), out)
    with b:
        gpu.module("device", body=body)
    module = b.finish()
    assert [op.name for op in module.ops] == ["gpu.module"]
    assert ".entry k(" in translator.compile(module, target="sm_90").text


def test_a_function_returns_what_its_stub_says():
    b = translator.Builder()
    with b.function("f", [I32, VectorType(1, F32), PointerType(3)]) as (x, lanes, barrier):
        low, high = arith.mului_extended(x, 3)
        (lane,) = vector.to_elements(lanes)
        assert (low.type, high.type, lane.type) == (I32, I32, F32)
        assert nvvm.mbarrier_arrive(barrier) is None
        assert nvvm.mbarrier_arrive(barrier, result=I64).type is I64
