"""Adds the engine's new public items to the listing that pins its Rust API.

Each line of the listing is Rust that compiles only while one item is as it was. Lines are added and
never taken away, so running this cannot hide a break. It reads rustdoc's JSON, which is unstable,
so the tests need only the listing and never this script.
"""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
LISTING = ROOT / "sudoku-engine/tests/api/listing.rs"
# Beyond the default ones. `schema` and `small` are for the project alone.
PROMISED_FEATURES = ["formats", "pdf", "png"]
UNNAMED_BORROW = "&(?!')"
# Each group has a line of its own, because a line is never changed.
AUTO_TRAITS = {"Send": "", "Sync": "", "RefUnwindSafe": "unwinding", "UnwindSafe": "unwinding"}
UNNAMEABLE_TRAITS = {"StructuralPartialEq", "TrivialClone"}
# The names that tests/api/main.rs has in scope.
IN_SCOPE = {
    "AsRef", "Box", "Clone", "Copy", "Debug", "Default", "Deserialize", "Display", "Eq",
    "ExactSizeIterator", "Extend", "Fn", "From", "FromIterator", "FromStr", "Hash", "Into",
    "IntoIterator", "Iterator", "Option", "Ord", "PartialEq", "PartialOrd", "Result", "Send",
    "Serialize", "String", "Sync", "TryFrom", "Vec",
}  # fmt: skip


def tagged(value: Json) -> tuple[str, Any]:
    """The one key of a serialised Rust enum, and its value."""
    return next(iter(value.items()))


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


class Speller:
    """Writes rustdoc's types as Rust, with public paths."""

    def __init__(self, crate: Json, public_paths: dict[int, str]) -> None:
        self.defined_at = crate["paths"]
        self.public_paths = public_paths
        self.self_type = ""

    def path(self, path: Json) -> str:
        return self.name(path["id"]) + self.arguments(path["args"])

    def name(self, item: int) -> str:
        if item in self.public_paths:
            return self.public_paths[item]
        parts = self.defined_at[str(item)]["path"]
        if parts[0] == "sudoku_engine":
            raise SystemExit(f"{'::'.join(parts)} is in a public signature, but is not exported")
        if parts[0] == "serde_json":
            return f"serde_json::{parts[-1]}"
        if parts[-1] in IN_SCOPE and parts[1] != "io":
            return str(parts[-1])
        if parts[0] not in ("std", "core", "alloc"):
            raise SystemExit(f"{'::'.join(parts)} is in a public signature, but is a dependency's")
        return f"std::{parts[1]}::{parts[-1]}"

    def arguments(self, arguments: Json | None) -> str:
        if arguments is None:
            return ""
        kind, inner = tagged(arguments)
        if kind == "parenthesized":
            return f"({', '.join(map(self.type, inner['inputs']))}){self.result(inner['output'])}"
        parts = [each.get("lifetime") or self.type(each["type"]) for each in inner["args"]]
        for each in inner["constraints"]:
            match tagged(each["binding"]):
                case "equality", equal:
                    parts.append(f"{each['name']} = {self.type(equal['type'])}")
                case _, bounds:
                    parts.append(f"{each['name']}: {self.bounds(bounds)}")
        return angled(parts)

    def result(self, output: Json | None) -> str:
        return f" -> {self.type(output)}" if output else ""

    def type(self, spelt: Json) -> str:
        match tagged(spelt):
            case "generic", "Self":
                return self.self_type
            case "primitive" | "generic", str(name):
                return name
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", to:
                lifetime = f"{to['lifetime']} " if to["lifetime"] else ""
                return f"&{lifetime}{'mut ' if to['is_mutable'] else ''}{self.type(to['type'])}"
            case "slice", item:
                return f"[{self.type(item)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "tuple", items:
                return f"({', '.join(map(self.type, items))})"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", {"traits": [only], "lifetime": None}:
                return f"dyn {self.path(only['trait'])}"
        raise SystemExit(f"this kind of type cannot be listed yet: {spelt}")

    def bounds(self, bounds: list[Json]) -> str:
        return " + ".join(map(self.bound, bounds))

    def bound(self, bound: Json) -> str:
        match tagged(bound):
            case "trait_bound", inner:
                return self.path(inner["trait"])
            case "use", captured:
                return f"use<{', '.join(tagged(each)[1] for each in captured)}>"
            case _, lifetime:
                return str(lifetime)

    def parameters(self, generics: Json) -> list[str]:
        """The named generic parameters, with their bounds."""
        later = [each["bound_predicate"] for each in generics["where_predicates"]]
        parameters = []
        for parameter in generics["params"]:
            name, inner = parameter["name"], parameter["kind"].get("type", {})
            if not inner.get("is_synthetic"):
                more = [each["bounds"] for each in later if each["type"] == {"generic": name}]
                bounds = self.bounds(sum(more, inner.get("bounds", [])))
                parameters.append(f"{name}: {bounds}" if bounds else name)
        return parameters


class Lister:
    """Turns each public item into lines of the listing."""

    def __init__(self, crate: Json) -> None:
        self.index: Json = crate["index"]
        self.exports = sorted(self.walk(crate["root"], ""), key=lambda export: export[0])
        # An item that the root exports too goes by its path in its module.
        by_depth = sorted(self.exports, key=lambda export: "::" in export[0])
        self.paths = {item["id"]: path for path, item in by_depth}
        self.spell = Speller(crate, self.paths)

    def items(self, ids: list[int]) -> list[Json]:
        return [self.index[str(each)] for each in ids]

    def walk(self, module: int, prefix: str) -> Iterator[tuple[str, Json]]:
        for item in self.items(self.index[str(module)]["inner"]["module"]["items"]):
            match tagged(item["inner"]):
                case "module", _:
                    yield from self.walk(item["id"], f"{prefix}{item['name']}::")
                case "use", used:
                    yield prefix + used["name"], self.index[str(used["id"])]
                case _:
                    yield prefix + item["name"], item

    def lines(self) -> Iterator[str]:
        for path, item in self.exports:
            kind, _ = tagged(item["inner"])
            if path != self.paths[item["id"]]:
                yield f"const _: fn({path}) -> {self.paths[item['id']]} = |same| same;"
            elif kind in ("struct", "enum"):
                yield from self.of_type(path, item)
            else:
                yield self.of_value(path, item, [])

    def of_type(self, path: str, item: Json) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        names = [parameter["name"] for parameter in inner["generics"]["params"]]
        generics = angled(self.spell.parameters(inner["generics"]))
        self.spell.self_type = own = path + angled(names)
        shapes = self.items(inner["variants"]) if kind == "enum" else [item]
        patterns = []
        for shape in shapes:
            name = f"{path}::{shape['name']}" if kind == "enum" else path
            pattern, fields = self.pattern(name, shape)
            patterns.append(f"{name} {{ .. }}")
            if fields or kind == "enum":
                body = f"match it {{ {pattern} => {{ {fields}}} _ => {{}} }}"
                yield f"item! {{ fn shape{generics}(it: &{own}) {{ {body} }} }}"
        if kind == "enum" and "non_exhaustive" not in item["attrs"]:
            body = f"let ({' | '.join(patterns)}) = it;"
            yield f"item! {{ fn closed{generics}(it: &{own}) {{ {body} }} }}"
        yield from self.of_impls(path, own, self.items(inner["impls"]))

    def pattern(self, name: str, shape: Json) -> tuple[str, str]:
        """A pattern that binds the public fields, and statements that fix their types."""
        kind = tagged(shape["inner"])[1]["kind"]
        is_open = "non_exhaustive" in shape["attrs"]
        if isinstance(kind, str):
            return (f"{name} {{ .. }}" if is_open else name), ""
        form, inner = tagged(kind)
        ids = inner if form == "tuple" else inner["fields"]
        is_open |= None in ids if form == "tuple" else inner["has_stripped_fields"]
        fields = self.items([each for each in ids if each is not None])
        bound = [f"f{each['name']}" if form == "tuple" else each["name"] for each in fields]
        types = [self.spell.type(each["inner"]["struct_field"]) for each in fields]
        checks = "".join(
            f"is::<{spelt}>({each}); " for each, spelt in zip(bound, types, strict=True)
        )
        if form == "tuple" and not is_open:
            return f"{name}({', '.join(bound)})", checks
        if form == "tuple":
            bound = [f"{each[1:]}: {each}" for each in bound]
        return f"{name} {{ {', '.join(bound + ['..'] * is_open)} }}", checks

    def of_impls(self, path: str, own: str, impls: list[Json]) -> Iterator[str]:
        traits: dict[tuple[str, str, str], list[str]] = {}
        for block in (each["inner"]["impl"] for each in impls):
            trait, members = block["trait"], block["items"]
            if block["blanket_impl"] or block["is_negative"]:
                continue
            if trait and trait["path"] in UNNAMEABLE_TRAITS:
                continue
            if block["is_synthetic"] and trait["path"] not in AUTO_TRAITS:
                continue
            self.spell.self_type = target = self.spell.type(block["for"])
            if target.lstrip("&") not in (own, path) and target in self.paths.values():
                continue
            parameters = self.spell.parameters(block["generics"])
            if trait is None:
                for member in sorted(self.items(members), key=lambda each: each["name"]):
                    yield self.of_value(f"{path}::{member['name']}", member, parameters)
                continue
            bound = self.trait_bound(trait, self.items(members))
            if re.search(UNNAMED_BORROW, bound):
                bound = "for<'any> " + re.sub(UNNAMED_BORROW, "&'any ", bound)
            if "'de" in parameters:
                parameters.remove("'de")
                owned = "serde::de::DeserializeOwned"
                parameters = [it.replace("Deserialize<'de>", owned) for it in parameters]
                bound = f"for<'de> {bound}"
            group = AUTO_TRAITS.get(trait["path"], "")
            traits.setdefault((angled(parameters), target, group), []).append(bound)
        for (generics, target, _), bounds in sorted(traits.items()):
            yield f"has! {{ [{generics}] {target}: {' + '.join(sorted(bounds))} }}"

    def trait_bound(self, trait: Json, members: list[Json]) -> str:
        bound = self.spell.path(trait)
        for member in members:
            if fixed := member["inner"].get("assoc_type"):
                equal = f"{member['name']} = {self.spell.type(fixed['type'])}"
                bound = f"{bound[:-1]}, {equal}>" if bound.endswith(">") else f"{bound}<{equal}>"
        return bound

    def of_value(self, path: str, item: Json, outer: list[str]) -> str:
        kind, inner = tagged(item["inner"])
        if kind != "function":
            return f"const _: {self.spell.type(inner['type'])} = {path};"
        names = ["this" if name == "self" else name for name, _ in inner["sig"]["inputs"]]
        types = [self.spell.type(spelt) for _, spelt in inner["sig"]["inputs"]]
        result = self.spell.result(inner["sig"]["output"])
        parameters = outer + self.spell.parameters(inner["generics"])
        borrows_self = names[:1] == ["this"] and re.match(UNNAMED_BORROW, types[0])
        if borrows_self and re.search("[&']", "".join(types)[1:]):
            # Among several borrows, only a method may leave unsaid which its result comes from.
            types[0] = f"&'s {types[0][1:]}"
            result = re.sub(UNNAMED_BORROW, "&'s ", result).replace("'_", "'s")
            parameters.append("'s")
        arguments = ", ".join(f"{name}: {spelt}" for name, spelt in zip(names, types, strict=True))
        signature = f"({arguments}){result}"
        parameters.sort(key=lambda each: not each.startswith("'"))
        constant = "const " if inner["header"]["is_const"] else ""
        body = f"{path}({', '.join(names)})"
        return f"item! {{ {constant}fn call{angled(parameters)}{signature} {{ {body} }} }}"


def documented_crate() -> Json:
    target = ROOT / "target/api"
    command = [
        "cargo",
        "rustdoc",
        "-p",
        "sudoku-engine",
        f"--features={','.join(PROMISED_FEATURES)}",
        "--target-dir",
        str(target),
    ]
    command += ["--", "-Z", "unstable-options", "--output-format", "json"]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"RUSTC_BOOTSTRAP": "1"}, check=True)
    crate: Json = json.loads((target / "doc/sudoku_engine.json").read_text())
    return crate


def main() -> None:
    known = set(LISTING.read_text().splitlines())
    new = [line for line in dict.fromkeys(Lister(documented_crate()).lines()) if line not in known]
    with LISTING.open("a") as listing:
        listing.writelines(f"{line}\n" for line in new)
    print(f"added {len(new)} lines to {LISTING.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
