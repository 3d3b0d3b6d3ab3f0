"""Are the source, the public template and the artifact the same, file by file?"""

from collections.abc import Mapping
from dataclasses import dataclass

from zaip_lint.api import (
    Anchor,
    Artifact,
    Digest,
    Finding,
    Findings,
    Project,
    Related,
    Severity,
    Trait,
    Unchecked,
    UnreadableError,
    listed,
    nearest,
    rule,
)
from zaip_lint.dialects.zaip import layout
from zaip_lint.dialects.zaip.releases import (
    artifact_of,
    files_under,
    parity_entries,
    why_no_artifact,
)
from zaip_lint.dialects.zaip.settings import Parity

SOURCE, TEMPLATE, ARTIFACT = "source", "template", "artifact"


@dataclass(frozen=True)
class _File:
    path: str
    # Or, for what is no readable file, a clause that says what it is.
    content: Digest | str


# One side's files, by their paths from where the entry points.
_Side = Mapping[str, _File]


@rule("release/parity", Severity.HIGH, dialect="zaip", traits=Trait.RELEASE_GATE)
def parity(project: Project) -> Findings:
    """A file is missing from, extra in, or different between the source, its template and the artifact.

    Each `[[release.parity]]` entry names the copies. Source and template are compared on every run, and the
    artifact when one is given. Copy the source over the template, and build again.
    """
    artifact = artifact_of(project)
    for index, entry in enumerate(parity_entries(project)):
        at = (project.configuration.anchor or Anchor("zaip-lint.toml")).at("release", "parity", index)
        sides = {SOURCE: _in_project(project, entry.source)}
        if entry.template is not None:
            sides[TEMPLATE] = _in_project(project, entry.template)
        if entry.artifact is not None and artifact:
            sides[ARTIFACT] = _in_artifact(artifact, entry.artifact)
        elif entry.artifact is not None:
            yield Unchecked(why_no_artifact(project), entry.artifact)
        elif entry.template is None:
            yield Unchecked("its entry names no template and no artifact to compare it with", entry.source)
        yield from (_empty(entry, side, at, artifact) for side, files in sides.items() if not files)
        sides = {side: files for side, files in sides.items() if files}
        if len(sides) < 2:
            continue
        for name in sorted({name for files in sides.values() for name in files}):
            copies = {side: files.get(name) for side, files in sides.items()}
            if len({copy and copy.content for copy in copies.values()}) > 1:
                yield _difference(entry, name, copies, at)
            elif (copy := next(iter(copies.values()))) and isinstance(copy.content, str):
                yield Unchecked(f"it {copy.content}", copy.path)


def _in_project(project: Project, place: str) -> _Side:
    return {name: _File(path, _content(project, path)) for name, path in files_under(project, place).items()}


def _content(project: Project, path: str) -> Digest | str:
    try:
        return project.digest(path)
    except UnreadableError as error:
        return str(error)


def _in_artifact(artifact: Artifact, place: str) -> _Side:
    return {
        name: _File(_joined(place, name), f"is {member.special}" if member.special else member.digest)
        for name, member in artifact.under(place).items()
    }


def _joined(place: str, name: str) -> str:
    return "/".join(filter(None, (place.rstrip("/"), name)))


def _empty(entry: Parity, side: str, at: Anchor, artifact: Artifact | None) -> Finding:
    """A side with no file at all is one fault, most likely in the entry."""
    place = getattr(entry, side)
    message = f"the {side} {place} does not exist, or has no file that is in git"
    help = "correct the path" if side == SOURCE else f"correct the path, or copy {entry.source} there"
    if side == ARTIFACT and artifact:
        message = f"{artifact.name} has nothing at {place}"
        near = nearest(place, {path.rpartition("/")[0] for path in artifact.members})
        help = f"did you mean {near}?" if near else "correct the path, or have the build pack these files"
    return Finding(at.at(side), message, help, scope=layout.SCOPE, key=f"{entry.source} {side} {place}")


def _difference(entry: Parity, name: str, copies: Mapping[str, _File | None], at: Anchor) -> Finding:
    contents = {side: copy and copy.content for side, copy in copies.items()}
    alone = [side for side in contents if list(contents.values()).count(contents[side]) == 1]
    # Of two that differ, the later is the copy; of three, one may stand against the other two.
    odd = alone[-1:] if len(alone) < 3 else alone[1:]
    model = next(side for side in copies if side not in odd)
    others = [f"the {side}" for side in copies if side not in odd]
    paths = {side: _joined(getattr(entry, side), name) for side in (SOURCE, *odd)}
    message = "; ".join(_clause(side, paths[side], copies[side], copies[model], others) for side in odd)

    files = {side: copy.path for side, copy in copies.items() if copy and side != ARTIFACT}
    here = next((side for side in (*odd, *files) if side in files), None)
    return Finding(
        Anchor(files[here]) if here else at.at(ARTIFACT),
        message,
        _help(odd, copies),
        scope=layout.SCOPE,
        key=" ".join(paths.values()),
        related=tuple(Related(Anchor(path), f"the {side}") for side, path in files.items() if side != here),
    )


def _clause(side: str, path: str, copy: _File | None, model: _File | None, others: list[str]) -> str:
    if copy is None:
        return f"the {side} lacks {path}, which is in {listed(others)}"
    if model is None:
        return f"the {side} has an extra file, {path}, which is not in {listed(others, 'or')}"
    if isinstance(copy.content, str):
        return f"the {side}'s {path} {copy.content}, unlike the file in {listed(others)}"
    same_text = isinstance(model.content, Digest) and model.content.normalised == copy.content.normalised
    how = " in line ends or a BOM only" if same_text else ""
    return f"the {side}'s {path} differs from {listed(others)}{how}"


def _help(odd: list[str], copies: Mapping[str, _File | None]) -> str:
    if odd == [ARTIFACT]:
        return "build the artifact again, and see that the build packs these files as they are"
    rebuild = ", and build again" if ARTIFACT in copies and odd != [TEMPLATE] else ""
    if odd == [SOURCE]:
        return f"restore the source; or, if its change is meant, make the template follow it{rebuild}"
    return (
        f"{'copy the source over the template' if copies.get(SOURCE) else 'delete the extra file'}{rebuild}"
    )
