// Starts `zaip-lint lsp`. Everything else is the server's work.

const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function program() {
  const named = vscode.workspace.getConfiguration("zaip-lint").get("path") || "zaip-lint";
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  return folder && path.basename(named) !== named ? path.resolve(folder, named) : named;
}

async function start(outputChannel) {
  const command = program();
  client = new LanguageClient(
    "zaip-lint",
    { command, args: ["lsp"] },
    // Source code can cite IDs too, so the server decides which files matter.
    { documentSelector: [{ scheme: "file" }], outputChannel },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Cannot start ${command}. Install zaip-lint, or give its path in the setting zaip-lint.path.`,
    );
  }
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.dispose();
  }
}

function activate(context) {
  const output = vscode.window.createOutputChannel("zaip-lint", { log: true });
  // One restart at a time, or two servers could be left running.
  let started = start(output);
  const restart = () => (started = started.then(deactivate).finally(() => start(output)).catch(() => {}));
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("zaip-lint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("zaip-lint") && restart()),
  );
}

module.exports = { activate, deactivate };
