"""An editor, as far as the protocol goes. It talks to a real server process, and counts columns itself."""

import json
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from urllib.parse import unquote, urlparse
from urllib.request import url2pathname

PATIENCE = 60
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
MODERN = {
    "textDocument": {"hover": {"contentFormat": ["markdown"]}, "rename": {"prepareSupport": True}},
    "workspace": {
        "didChangeWatchedFiles": {"dynamicRegistration": True},
        "workspaceEdit": {"documentChanges": True, "resourceOperations": ["rename"]},
    },
}


class RefusedError(Exception):
    pass


def file_of(uri):
    return Path(url2pathname(urlparse(uri).path) if os.name == "nt" else unquote(urlparse(uri).path))


def lines_of(text):
    return re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)


class Editor:
    def __init__(self, *folders, encoding="utf-16", capabilities=MODERN, arguments=(), env=None):
        self.encoding = encoding
        self.received = []
        self.texts, self.versions, self.uris = {}, {}, {}
        self._shown = {}
        self._inbox = queue.Queue()
        self._last_id = 0
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-m", "zaip_lint", "lsp", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, **(env or {})},
        )
        threading.Thread(target=self._listen, daemon=True).start()
        self.request(
            "initialize",
            processId=None,
            rootUri=None,
            workspaceFolders=[{"uri": folder.as_uri(), "name": folder.name} for folder in folders],
            capabilities={**capabilities, "general": {"positionEncodings": [encoding]}},
        )
        self.notify("initialized")

    def notify(self, method, **params):
        self._send({"method": method, "params": params})

    def request(self, method, **params):
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": params or None})
        while "method" in (answer := self._receive()) or answer["id"] != self._last_id:
            pass
        if "error" in answer:
            raise RefusedError(answer["error"]["message"])
        return answer["result"]

    def settle(self):
        """A request is answered only once all that came before it has been checked and published."""
        self.request("workspace/symbol", query="no such symbol")

    def wait_until(self, holds):
        """Without saying anything to the server."""
        while not holds():
            self._receive()

    def quit(self):
        self.request("shutdown")
        self._send({"method": "exit"})
        return self.process.wait(PATIENCE)

    def stop(self):
        with self.process:
            self.process.kill()
        self._log.close()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    def open(self, file, text=None, uri=None):
        self.texts[file] = file.read_bytes().decode() if text is None else text
        self.versions[file], self.uris[file] = 1, uri or file.as_uri()
        item = {"uri": self.uris[file], "languageId": "text", "version": 1, "text": self.texts[file]}
        self.notify("textDocument/didOpen", textDocument=item)
        return file

    def set(self, file, text):
        if file not in self.texts:
            self.open(file)
        self.texts[file] = text
        self.versions[file] += 1
        document = {"uri": self.uris[file], "version": self.versions[file]}
        self.notify("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])

    def type(self, file, old, new):
        assert old in self.text(file)
        self.set(file, self.text(file).replace(old, new, 1))

    def save(self, *files):
        for file in files or self.texts:
            file.write_bytes(self.texts[file].encode())
            self.notify("textDocument/didSave", textDocument={"uri": self.uris[file]})

    def close(self, file):
        del self.texts[file]
        self.notify("textDocument/didClose", textDocument={"uri": self.uris.pop(file)})

    def text(self, file):
        return self.texts[file] if file in self.texts else file.read_bytes().decode()

    def at(self, file, marked):
        """The parameters of a request at the `‸` in some text of a file."""
        text = self.text(file)
        *above, line = lines_of(text[: text.index(marked.replace("‸", "")) + marked.index("‸")])
        codec, width = CODECS[self.encoding]
        position = {"line": len(above), "character": len(line.encode(codec)) // width}
        return {"textDocument": {"uri": self.uris.get(file, file.as_uri())}, "position": position}

    def ask(self, method, file, marked, **params):
        return self.request(f"textDocument/{method}", **self.at(file, marked), **params)

    def actions(self, file, marked, **context):
        at = self.at(file, marked)
        cursor = {"start": at["position"], "end": at["position"]}
        found = self.request(
            "textDocument/codeAction",
            textDocument=at["textDocument"],
            range=cursor,
            context={"diagnostics": [], **context},
        )
        return {action["title"]: action for action in found or ()}

    def column(self, file, position):
        """In code points, from 0."""
        codec, width = CODECS[self.encoding]
        line = lines_of(self.text(file))[position["line"]]
        return len(line.encode(codec)[: position["character"] * width].decode(codec))

    def offset(self, file, position):
        return sum(map(len, lines_of(self.text(file))[: position["line"]])) + self.column(file, position)

    def covered(self, file, range):
        return self.text(file)[self.offset(file, range["start"]) : self.offset(file, range["end"])]

    def place(self, location):
        """`name:line text`."""
        file, range = file_of(location["uri"]), location["range"]
        return f"{file.name}:{range['start']['line'] + 1} {self.covered(file, range)}"

    def edit(self, file, edits):
        text = self.text(file)
        spans = [[self.offset(file, edit["range"][end]) for end in ("start", "end")] for edit in edits]
        for (start, end), edit in sorted(zip(spans, edits, strict=True), key=lambda pair: pair[0])[::-1]:
            text = text[:start] + edit["newText"] + text[end:]
        self.set(file, text)

    def apply(self, workspace_edit):
        for uri, edits in workspace_edit.get("changes", {}).items():
            self.edit(file_of(uri), edits)
        for change in workspace_edit.get("documentChanges", ()):
            if change.get("kind") == "rename":
                self._move(file_of(change["oldUri"]), file_of(change["newUri"]))
            else:
                file = file_of(change["textDocument"]["uri"])
                assert change["textDocument"]["version"] == self.versions.get(file)
                self.edit(file, change["edits"])

    @property
    def shown(self):
        """The diagnostics on screen, by file."""
        return {file_of(uri): diagnostics for uri, diagnostics in self._shown.items() if diagnostics}

    def squiggles(self):
        """Once all is checked, each diagnostic as `rule name:line text`."""
        self.settle()
        return sorted(
            f"{each.get('code', 'configuration')} {self.place({'uri': file.as_uri(), **each})}"
            for file, diagnostics in self.shown.items()
            for each in diagnostics
        )

    def said(self, method):
        return [message["params"] for message in self.received if message.get("method") == method]

    def _move(self, old, new):
        if old in self.texts:
            self.save(old)
            self.close(old)
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)
        self.open(new)

    def _send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def _receive(self):
        message = self._inbox.get(timeout=PATIENCE)
        assert message is not None, f"the server's output ended or is not the protocol:\n{self.log}"
        self.received.append(message)
        if message.get("method") == "textDocument/publishDiagnostics":
            self._shown[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif "method" in message and "id" in message:
            self._send({"id": message["id"], "result": None})
        return message

    def _listen(self):
        output = self.process.stdout
        while header := re.fullmatch(rb"Content-Length: (\d+)\r\n", output.readline()):
            while output.readline().strip():
                pass
            self._inbox.put(json.loads(output.read(int(header[1]))))
        self._inbox.put(None)
