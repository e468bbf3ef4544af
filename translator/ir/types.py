"""Types. Equal types are one object, so compare them with `is`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from translator.ir.floats import FORMATS
from translator.support import escapes, limits
from translator.support.forks import lock_open_in_child
from translator.support.problems import Problem, brief


class TypeSet:
    """The types that an operand or result may have. A type is the set of itself, and `|` joins sets."""

    def __init__(self, description: str, accepts: Callable[[Type], bool]) -> None:
        self._description, self._accepts = description, accepts

    def __contains__(self, type: Type) -> bool:
        return self._accepts(type)

    def __or__(self, other: TypeSet) -> TypeSet:
        return TypeSet(f"{self} or {other}", lambda type: type in self or type in other)

    def __str__(self) -> str:
        return self._description


_interned: WeakValueDictionary[str, Type] = WeakValueDictionary()
_interning = lock_open_in_child()
_MOST_SMALL_PARTS, _LONGEST_SMALL_PART = 8, 100

WIDE_PREFIX = '%"\\01wide'
_LONGEST_NARROW_STRUCT = 60
_wide_numbers = count()  # no short name is used twice, so a cached text never names another struct
_wide_structs: WeakValueDictionary[str, StructType] = WeakValueDictionary()
wide_struct = _wide_structs.get  # by its short name


class _Interned(type):
    is_small = False  # whether every type of the class has few and short arguments

    def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
        if cls.is_small:
            return _small_type(cls, *arguments, **keywords)
        arguments = tuple([tuple(each) if isinstance(each, list) else each for each in arguments])
        return (_recent_type if _are_small(arguments) and not keywords else _intern)(
            cls, *arguments, **keywords
        )


def _are_small(arguments: tuple[Any, ...]) -> bool:
    """Whether a type's arguments can be a key in a cache: they are few, short, and no attributes."""
    if len(arguments) > _MOST_SMALL_PARTS:
        return False
    for each in arguments:
        if isinstance(each, Type):
            each = each.mlir
        if type(each) is str:
            if len(each) > _LONGEST_SMALL_PART:
                return False
        elif not (each is None or isinstance(each, int) or (type(each) is tuple and _are_small(each))):
            return False
    return True


def _intern(cls: type, *arguments: Any, **keywords: Any) -> Any:
    made = type.__call__(cls, *arguments, **keywords)
    made.made_from = arguments, keywords
    with _interning:
        return _interned.setdefault(made.mlir, made)


# These spare making a common type just to look it up.
_small_type = lru_cache(maxsize=1024, typed=True)(_intern)
_recent_type = lru_cache(maxsize=128, typed=True)(_intern)


class Type(TypeSet, metaclass=_Interned):
    """`mlir` and `llvm` are its two spellings; `llvm` is empty for a type that LLVM lacks."""

    made_from: tuple[tuple[Any, ...], dict[str, Any]]  # the arguments of its class
    bits = 0  # the size of an integer, a float or a vector of them

    def __init__(self, mlir: str, llvm: str = "", mangled: str = "", parts: Sequence[Type] = ()) -> None:
        self.mlir = mlir
        self.mangled = mangled or llvm  # as it appears in the name of an overloaded intrinsic
        depth = 0
        structs: list[StructType] = []
        for part in dict.fromkeys(parts):  # a wide struct has few distinct ones
            if not part.llvm:
                llvm = ""
            if part.depth > depth:
                depth = part.depth
            structs += part.named_structs
        self.llvm: str = llvm
        self.short = llvm  # its name in instructions; see lowering/wide_structs.py
        self.depth: int = depth + 1
        self.named_structs: tuple[StructType, ...] = tuple(dict.fromkeys(structs)) if structs else ()
        if self.depth > limits.NESTING:
            raise limits.exceeded("the nesting of this type", limits.NESTING)

    @property
    def scalar(self) -> Type:
        """The element of a vector, or else the type itself."""
        return self

    def with_scalar(self, scalar: Type) -> Type:
        """`scalar`, as a vector of the same length if this type is one."""
        return scalar

    def __contains__(self, type: Type) -> bool:
        return type is self

    def __str__(self) -> str:
        return self.mlir

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.mlir}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is made anew, and so is the one object that equal types are."""
        arguments, keywords = self.made_from
        return partial(type(self), **keywords), arguments


def _listed(types: Sequence[Type], *, inside_llvm: bool = True) -> str:
    texts = [type.mlir for type in types]
    if sum(map(len, texts)) > limits.TYPE_CHARACTERS:
        raise limits.exceeded("the length of this type, written out,", limits.TYPE_CHARACTERS)
    listed = ", ".join(texts)
    return (
        ", ".join([text.removeprefix("!llvm.") for text in texts])
        if inside_llvm and "!" in listed
        else listed
    )


def _refuse(type: Type, role: str) -> Problem:
    return Problem(f"{brief(type)} cannot be {role}", code="invalid-type")


class IntType(Type):
    """`sign` is "s" or "u" for the signed and unsigned types, which only attributes may have."""

    is_small = True

    def __init__(self, width: int, sign: str = "") -> None:
        if width > limits.INTEGER_BITS:
            raise limits.exceeded("the width of this integer type", limits.INTEGER_BITS)
        self.width, self.bits, self.sign = width, width, sign
        super().__init__(f"{sign}i{width}", "" if sign or not width else f"i{width}")


class ByteType(IntType):
    """Raw bits, which may be a pointer's. llvmlite cannot hold the type, so the IR has an integer of its width."""

    def __init__(self, width: int) -> None:
        if width < 1:
            raise Problem("a byte type needs at least one bit", code="invalid-type")
        super().__init__(width)
        self.mlir = f"!llvm.byte<{width}>"


class FloatType(Type):
    is_small = True
    _IN_LLVM = (("f16", "half"), ("bf16", "bfloat"), ("f32", "float"), ("f64", "double"))

    def __init__(self, name: str) -> None:
        self.format = FORMATS[name]
        self.bits = self.format.width
        super().__init__(name, dict(self._IN_LLVM, f80="x86_fp80", f128="fp128").get(name, ""), name)


class PointerType(Type):
    is_small = True

    def __init__(self, space: int = 0) -> None:
        if not 0 <= space < 1 << 24:
            raise Problem(f"address space {space} does not fit in 24 bits", code="invalid-type")
        self.space = space
        mlir, llvm = (f"!llvm.ptr<{space}>", f"ptr addrspace({space})") if space else ("!llvm.ptr", "ptr")
        super().__init__(mlir, llvm, f"p{space}")


class ShapedType(Type):
    """A tensor, which only a constant's value may have as its type, or the base of the vector types."""

    def __init__(self, kind: str, sizes: Sequence[int], element: Type, scalable: bool = False) -> None:
        self.kind, self.sizes, self.element, self.scalable = kind, tuple(sizes), element, scalable
        spelt = ["?" if size < 0 else str(size) for size in sizes]
        if scalable:
            spelt[-1] = f"[{spelt[-1]}]"
        super().__init__(f"{kind}<{'x'.join([*spelt, element.mlir])}>", parts=[element])


class VectorType(ShapedType):
    is_small = True

    def __init__(self, length: int, element: Type, scalable: bool = False) -> None:
        if not 0 < length < 1 << 63:
            raise Problem(f"a vector cannot have {length} elements", code="invalid-type")
        if not isinstance(element, IntType | FloatType | PointerType) and element not in (INDEX, PPC_FP128):
            raise _refuse(element, "the element of a vector")
        super().__init__("vector", [length], element, scalable)
        self.length, self.bits = length, length * element.bits
        self.llvm = (
            element.llvm * (length < 1 << 32) and f"<{'vscale x ' * scalable}{length} x {element.llvm}>"
        )
        self.short = self.llvm
        self.mangled = f"{'nx' * scalable}v{length}{element.mangled}"

    @property
    def scalar(self) -> Type:
        return self.element

    def with_scalar(self, scalar: Type) -> Type:
        return VectorType(self.length, scalar, self.scalable)


class ZeroRankVector(VectorType):
    """`vector<f32>`, which the higher dialects have. It becomes a vector of one lane."""

    def __init__(self, element: Type) -> None:
        super().__init__(1, element)
        ShapedType.__init__(self, "vector", [], element)

    def with_scalar(self, scalar: Type) -> Type:
        return ZeroRankVector(scalar)


class NdVectorType(ShapedType):
    """A vector of two or more dimensions. Conversion turns it into nested arrays of its rows."""

    def __init__(self, sizes: Sequence[int], element: Type, scalable: bool = False) -> None:
        super().__init__("vector", sizes, element, scalable)

    @property
    def row(self) -> VectorType:
        """The last dimension alone."""
        return VectorType(self.sizes[-1], self.element, self.scalable)

    @property
    def scalar(self) -> Type:
        return self.element

    def with_scalar(self, scalar: Type) -> Type:
        return NdVectorType(self.sizes, scalar, self.scalable)


def shaped_vector(sizes: Sequence[int], element: Type, scalable: bool = False) -> ShapedType:
    """The vector type of any rank. Only its last dimension can be scalable."""
    if len(sizes) > 1:
        return NdVectorType(sizes, element, scalable)
    return VectorType(sizes[0], element, scalable) if sizes else ZeroRankVector(element)


class ArrayType(Type):
    def __init__(self, length: int, element: Type) -> None:
        if not is_storable(element):
            raise _refuse(element, "the element of an array")
        if length >> 64:
            raise Problem(f"an array cannot have {length} elements", code="invalid-type")
        self.length, self.element = length, element
        mlir = f"!llvm.array<{length} x {_listed([element])}>"
        super().__init__(mlir, f"[{length} x {element.llvm}]", f"a{length}{element.mangled}", [element])


class StructType(Type):
    """A literal struct, or with a `name` an identified one.

    A named struct with no `fields` is `opaque`, or else a mention of the struct whose body it stands in.
    """

    def __init__(
        self,
        fields: Sequence[Type] | None,
        packed: bool = False,
        name: str | None = None,
        opaque: bool = False,
    ) -> None:
        self.fields, self.packed, self.name = tuple(fields or ()), packed, name
        self.opaque, self.is_mention = opaque, fields is None and not opaque
        if name is not None and (not name or "\0" in name):
            raise Problem("a struct's name cannot be empty, or hold a NUL", code="invalid-type")
        for field in dict.fromkeys(self.fields):
            if not is_storable(field):
                raise _refuse(field, "a field of a struct")
        words = [] if name is None else [escapes.quote(name)]
        if not self.is_mention:
            words.append("opaque" if opaque else f"{'packed ' * packed}({_listed(self.fields)})")
        body = ", ".join([field.llvm for field in self.fields])
        body = f"{{ {body} }}" if body else "{}"
        self.body = "opaque" if opaque else f"<{body}>" if packed else body
        if name is None:
            llvm, mangled = self.body, f"sl_{''.join([field.mangled for field in self.fields])}s"
        else:
            llvm, mangled = f"%{escapes.name(name)}", f"s_{name}s"
        super().__init__(f"!llvm.struct<{', '.join(words)}>", llvm, mangled, self.fields)
        if name is not None and not self.is_mention:
            self.named_structs = (*self.named_structs, self)
        if name is None and not packed and len(self.llvm) > _LONGEST_NARROW_STRUCT:
            self.short = f'{WIDE_PREFIX}{next(_wide_numbers)}"'
            _wide_structs[self.short] = self


class FunctionType(Type):
    """LLVM's function type: one result, which may be void."""

    def __init__(self, result: Type, parameters: Sequence[Type], variadic: bool = False) -> None:
        if isinstance(result, FunctionType) or result in (LABEL, METADATA):
            raise _refuse(result, "the result of a function")
        for parameter in parameters:
            if isinstance(parameter, FunctionType) or parameter is VOID:
                raise _refuse(parameter, "a parameter of a function")
        self.result, self.parameters, self.variadic = result, tuple(parameters), variadic
        rest = ["..."] * variadic
        mlir = ", ".join(filter(None, [_listed(parameters), *rest]))
        llvm = ", ".join([*(parameter.llvm for parameter in parameters), *rest])
        parts = [result, *parameters]
        mangled = f"f_{''.join(part.mangled for part in parts)}{'vararg' * variadic}f"
        super().__init__(
            f"!llvm.func<{_listed([result])} ({mlir})>", f"{result.llvm} ({llvm})", mangled, parts
        )


class TargetType(Type):
    """A type that only one of LLVM's targets understands."""

    def __init__(self, name: str, types: Sequence[Type] = (), integers: Sequence[int] = ()) -> None:
        self.name, self.types, self.integers = name, tuple(types), tuple(integers)
        quoted, numbers = escapes.quote(name), [str(integer) for integer in integers]
        mlir = ", ".join(filter(None, [quoted, _listed(types, inside_llvm=False), *numbers]))
        llvm = ", ".join([quoted, *(type.llvm for type in types), *numbers])
        mangled = "_".join([name, *(type.mangled for type in types), *numbers])
        super().__init__(f"!llvm.target<{mlir}>", f"target({llvm})", f"t{mangled}t", types)


class Signature(Type):
    """MLIR's own function type, `(inputs) -> outputs`."""

    def __init__(self, inputs: Sequence[Type], outputs: Sequence[Type]) -> None:
        self.inputs, self.outputs = tuple(inputs), tuple(outputs)
        results = _listed(outputs, inside_llvm=False)
        if len(outputs) != 1 or isinstance(outputs[0], Signature):
            results = f"({results})"
        super().__init__(f"({_listed(inputs, inside_llvm=False)}) -> {results}", parts=[*inputs, *outputs])


class ComplexType(Type):
    def __init__(self, element: Type) -> None:
        self.element = element
        super().__init__(f"complex<{element}>", parts=[element])


class DialectType(Type):
    """A type that a higher dialect defines."""

    def converted(self, convert: Callable[[Type], Type | None]) -> Type | None:
        """The LLVM type that it becomes. `convert` converts the types that it holds."""
        raise NotImplementedError


class HandleType(DialectType):
    """A dialect's type that has no parameters, and always becomes the same LLVM type."""

    def __init__(self, name: str, becomes: Type) -> None:
        self._becomes = becomes
        super().__init__(name)

    def read(self, body: Any) -> Type:
        """For `Dialect.add_type`. `body` is the `Parameters` that follow the name."""
        if body.positional or body.named:
            raise Problem(f"{self} takes no parameters", code="invalid-type")
        return self

    def converted(self, convert: Callable[[Type], Type | None]) -> Type | None:
        return self._becomes


def is_storable(type: Type) -> bool:
    """Whether an array or a struct may hold the type."""
    return not isinstance(type, FunctionType) and type not in (VOID, LABEL, METADATA, TOKEN)


VOID = Type("!llvm.void", "void", "isVoid")
TOKEN = Type("!llvm.token", "token")
LABEL = Type("!llvm.label", "label")
METADATA = Type("!llvm.metadata", "metadata", "Metadata")
PPC_FP128 = Type("!llvm.ppc_fp128", "ppc_fp128", "ppcf128")
X86_AMX = Type("!llvm.x86_amx", "x86_amx", "x86amx")
INDEX = Type("index")
UNKNOWN = Type("<unknown>")  # of a value that is not defined yet, or whose op could not be read
I1, I8, I16, I32, I64, I128 = map(IntType, (1, 8, 16, 32, 64, 128))
F16, BF16, F32, F64 = map(FloatType, ("f16", "bf16", "f32", "f64"))
PTR = PointerType()
