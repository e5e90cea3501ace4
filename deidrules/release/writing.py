"""Runs a release: results go to a journal beside the output, which appears only once it is whole."""

import json
import os
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import MANIFEST
from deidrules.model import Document, Failure, Unread
from deidrules.redaction.replacer import BLANK_PATIENT
from deidrules.release import folder
from deidrules.release.ids import Ids, IdTable, numbered
from deidrules.release.journal import Journal, storage_errors
from deidrules.release.plan import Shape

Waiting = Document | Unread | Failure
Result = Document | Failure
_KEEP_THEIR_PATIENT = ("hl7", "physionet")  # with kept ids; the others give only id and text


@dataclass
class Release:
    """`redact` turns documents into results, in order. `watch` sees them all, and passes on those that succeeded;
    its second argument asks it to stop the run if none did."""

    destination: Destination
    shape: Shape
    ids: Ids
    settings: dict[str, Any]  # for the manifest
    redact: Callable[[Iterable[Waiting]], Iterator[Result]]
    watch: Callable[[Iterable[Result], bool], Iterator[Document]]
    tell: Callable[[str], None]
    id_table: Destination | None = None

    @property
    def _manifest_path(self) -> Path:
        output = self.destination.path
        assert output
        return output / MANIFEST if self.shape.is_folder else output.with_name(f"{output.name}.{MANIFEST}")

    def run(self, items: Iterable[Waiting], facts: Callable[[], dict[str, str]], restart: bool) -> None:
        output = self.destination.path
        if self.id_table and self.ids.keep:
            raise InputError("with --keep-ids no id changes, so there is no id table")
        if output and self.shape.format and (output.is_file() or output.is_dir() or not output.exists()):
            self._run_resumably(items, facts, restart, output.resolve())
        else:
            self._run_as_stream(items)

    def _run_as_stream(self, items: Iterable[Waiting]) -> None:
        with storage_errors(None), closing(Journal(None)) as journal:
            table = self._table(self.destination.overwrite)
            self._write(self.watch(self._results(items, journal, table, store=False), True), self.destination)
            if table:
                table.write()

    def _run_resumably(
        self, items: Iterable[Waiting], facts: Callable[[], dict[str, str]], restart: bool, output: Path
    ) -> None:
        beside = output.parent if os.access(output.parent, os.W_OK) or not output.is_dir() else output
        work = beside / f".{output.name}.unfinished"
        resuming = work.is_dir()
        rerun = folder.read_manifest(self._manifest_path).items() >= self.settings.items()
        if self.shape.is_folder and not resuming:
            folder.check_room(self.destination, rerun)
        table = self._table(self.destination.overwrite or rerun or (resuming and (work / "placing").exists()))
        beside.mkdir(parents=True, exist_ok=True)
        with storage_errors(work):
            if restart and resuming:
                shutil.rmtree(work)
            work.mkdir(mode=0o700, exist_ok=True)
            with closing(Journal(work / "journal")) as journal:
                self._begin(journal, facts() | {"deidrules": version("deidrules")})
                deque(self.watch(self._results(items, journal, table, store=True), False), maxlen=0)
                journal.save()
                refusal = self._finish(journal, work / "output", output, table, rerun)
            shutil.rmtree(work)
        if refusal:
            raise refusal

    def _finish(
        self, journal: Journal, staged: Path, output: Path, table: IdTable | None, rerun: bool
    ) -> InputError | None:
        """If every document failed, nothing replaces an earlier output."""
        try:
            if not journal.done or len(journal.failed_places()) < journal.done:
                self._place(self._stage(journal, staged), output, table, rerun)
        except InputError as error:
            return error
        return None

    def _table(self, may_replace: bool) -> IdTable | None:
        return IdTable(self.id_table, self.destination.path, may_replace) if self.id_table else None

    def _begin(self, journal: Journal, facts: dict[str, str]) -> None:
        earlier = journal.fact("run") if journal.done else facts
        if changed := [name for name in facts if earlier.get(name) != facts[name]]:
            raise InputError(
                f"an unfinished run wrote to this output, and since then {' and '.join(changed)} changed; "
                "run it as it was, or pass --restart"
            )
        if journal.done:
            self.tell(f"going on after {journal.done:,} documents")
        journal.save(run=facts)

    def _results(
        self, items: Iterable[Waiting], journal: Journal, table: IdTable | None, store: bool
    ) -> Iterator[Result]:
        """A failure uses up its number, so that a document's number is always its place in the input."""
        items, place = iter(items), 0
        for place, (earlier, item) in enumerate(zip(journal.results(), items, strict=False), 1):
            if table:
                table.add(place, item.id, getattr(item, "patient", None), earlier)
            if isinstance(earlier, str):
                yield item if isinstance(item, Failure) else Failure(item.id, earlier)
        waiting: deque[tuple[str, str | None]] = deque()

        def noted() -> Iterator[Waiting]:
            for item in items:
                waiting.append((item.id, patient := getattr(item, "patient", None)))
                is_unlinked = self.ids.key and not self.ids.keep and patient == ""
                yield Failure(item.id, BLANK_PATIENT) if is_unlinked else item

        for place, result in enumerate(self.redact(noted()), place + 1):  # noqa: B020
            old, patient = waiting.popleft()
            if isinstance(result, Document):
                result = self._named(result, place, patient, journal)
            entry = result if isinstance(result, Document) else result.reason
            if table:
                table.add(place, old, patient, entry)
            if store:  # not its reason, which may name a file
                journal.add(entry if isinstance(entry, Document) else "failed before the run was interrupted")
            yield result

    def _named(self, document: Document, place: int, patient: str | None, journal: Journal) -> Result:
        chosen = self.shape.format
        if chosen and hasattr(chosen.module, "objection") and (objection := chosen.module.objection(document)):
            return Failure(document.id, objection)
        name, patient = self.ids.of(place, document.id, patient, journal.uses_of)
        if self.ids.keep and not (document.frame or (chosen and chosen.name in _KEEP_THEIR_PATIENT)):
            patient = None
        journal.labels.update(span.label for span in document.spans)
        return replace(document, id=name, patient=patient, spans=document.spans if self.shape.with_spans else ())

    def _write(self, documents: Iterable[Document], destination: Destination) -> None:
        if self.shape.format:
            self.shape.format.write(documents, destination)
        else:
            with destination.stream() as file:
                file.writelines(document.text.encode(errors="replace") for document in documents)

    def _stage(self, journal: Journal, staged: Path) -> Path:
        output = self.destination.path
        assert output
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir(mode=0o700)
        destination = self.destination.moved_to(staged if self.shape.is_folder else staged / output.resolve().name)
        self._write((result for result in journal.results() if isinstance(result, Document)), destination)
        failed = journal.failed_places()
        manifest = {"deidrules": version("deidrules"), **self.settings, "documents": journal.done}
        manifest |= {"released": journal.done - len(failed), "failed": list(map(numbered, failed))}
        manifest |= {"files": len(folder.visible_files(staged)) + 1, "labels": dict(sorted(journal.labels.items()))}
        Destination(staged).put(self._manifest_path.name, json.dumps(manifest, indent=2) + "\n")
        return staged

    def _place(self, staged: Path, output: Path, table: IdTable | None, rerun: bool) -> None:
        if self.shape.is_folder and not (staged.parent / "placing").exists():
            folder.check_room(self.destination, rerun)
            if not self.destination.overwrite:
                folder.check_same(staged, output)
        (staged.parent / "placing").touch()  # from here on, what is in the way is our own
        if table:
            table.write()
        if self.shape.is_folder:
            folder.replace_folder(staged, output)
        else:
            folder.move_files(staged, output.parent)
