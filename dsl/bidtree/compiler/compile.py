"""From what was written to a checked System."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from bidtree.common.diagnostics import (
    BuildError,
    Diagnostic,
    error,
    in_reading_order,
)
from bidtree.common.limits import MAX_INCLUDE_DEPTH, heavy_work
from bidtree.compiler import slips, written
from bidtree.compiler.branches import Grower
from bidtree.compiler.extensions import introduce, mark_differences
from bidtree.compiler.order import arrange
from bidtree.tree.anchors import add_anchors
from bidtree.tree.guidance import NO_GUIDANCE
from bidtree.tree.model import System, spread_terms

Finish = Callable[[System, written.Source, System | None], Iterable[Diagnostic]]
"""Adds to a compiled system, given what was written and its base, and gives the problems."""


def compile_source(source: written.Source, finish: Finish | None = None) -> System:
    """Raises BuildError with every problem found, if any of them is an error."""
    layers = [source]
    while layers[0].base:
        layers.insert(0, layers[0].base)
    if len(layers) > MAX_INCLUDE_DEPTH:
        message = f"more than {MAX_INCLUDE_DEPTH} systems extend one another"
        raise BuildError([error(source.where, message)])
    kept: set[written.Statement] = set()
    with heavy_work():
        if source.dialect:
            from bidtree.compiler.dialects import apply_dialect

            apply_dialect(source)
        try:
            system = _compile(layers[:1], None, kept, finish)
            for count in range(2, len(layers) + 1):
                system = _compile(layers[:count], system, kept, finish)
        except RecursionError:
            message = "blocks or copies are nested too deeply to compile"
            raise BuildError([error(source.where, message)]) from None
    if _errors(system):
        raise BuildError(system.diagnostics)
    return system


def _compile(
    layers: list[written.Source],
    base: System | None,
    kept: set[written.Statement],
    finish: Finish | None,
) -> System:
    source = layers[-1]
    grower = Grower(layers, kept)
    grower.grow()
    # Only now is it known which imported rows are legal nowhere, and so have to be kept.
    if source.lenient and (nowhere := grower.findings.illegal_everywhere()):
        kept.update(nowhere)
        grower = Grower(layers, kept)
        grower.grow()
    findings = grower.findings
    guidance = NO_GUIDANCE
    if grower.stated:
        from bidtree.compiler.guidance import Guide

        rules = [rule for _, rule in grower.rules]
        guidance = Guide(grower.root, rules, grower.stated, findings).guide()
    findings.close()
    for diagnostic in source.diagnostics:
        findings.add(diagnostic)

    system = System(source.name, source.author, source.description, arrange(grower.root))
    system.locale, system.variant, system.card = source.locale, source.variant, source.stored_card
    system.where, system._source = source.where, source
    system.guidance = guidance
    add_anchors(system)
    if grower.stated or system.rules:
        spread_terms(system.items, guidance.terms)
    if base:
        mark_differences(system, base)
        introduce(system, source)
    for diagnostic in finish(system, source, base) if finish else ():
        findings.add(diagnostic)
    inherited = set(slips.in_texts(base)) if base else set()
    for diagnostic in slips.in_texts(system):
        if diagnostic not in inherited:
            findings.add(diagnostic)

    # The base's lines have just run again, and their errors are told as the base found them.
    earlier = _errors(base) if base else []
    told = {diagnostic.where for diagnostic in earlier}
    own = [diagnostic for diagnostic in findings.diagnostics if diagnostic.where not in told]
    system.diagnostics = in_reading_order([*earlier, *own])
    return system


def _errors(system: System) -> list[Diagnostic]:
    return [diagnostic for diagnostic in system.diagnostics if diagnostic.severity == "error"]
