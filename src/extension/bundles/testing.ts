import { basename } from 'pathe';
import * as vscode from 'vscode';
import type { LoadedBundle } from '../../document/bundles/loader';
import { scenariosOf, type Scenario } from '../../document/bundles/scenarios';
import { openDocumentAt } from '../nearby';
import { plainLabel } from '../plain-text';
import { rangeAt } from '../ranges';
import { pause } from '../slices';
import { bundleGlob } from './files';
import { bundlesInWorkspace } from './finding';
import type { LoadedBundles } from './loaded-bundles';

/** The second scenario of one name is an error, but it must still be listed. */
function byId(scenarios: Scenario[]): Map<string, Scenario> {
  const ids = new Map<string, Scenario>();
  for (const [index, scenario] of scenarios.entries())
    ids.set(ids.has(scenario.name) ? `${scenario.name} ${index}` : scenario.name, scenario);
  return ids;
}

function report(run: vscode.TestRun, item: vscode.TestItem, scenario: Scenario): void {
  const { failures, story } = scenario.run();
  // The output is a terminal, which a bundle must not be able to steer.
  const lines = [scenario.name, ...story, '', ''].map((line) => line.replace(/\p{Cc}/gu, ' '));
  run.appendOutput(lines.join('\r\n'), undefined, item);
  const messages = failures.map((failure) =>
    Object.assign(new vscode.TestMessage(failure.message), {
      location: item.uri && new vscode.Location(item.uri, rangeAt(failure)),
    }),
  );
  if (!messages.length) run.passed(item);
  else if (scenario.obstacle) run.errored(item, messages);
  else run.failed(item, messages);
}

/** Lists every bundle's scenarios in the Testing view. A workspace without a bundle gets no such view. */
export class ScenarioTests implements vscode.Disposable {
  private made?: vscode.TestController;
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly loadedBundles: LoadedBundles) {
    const watcher = vscode.workspace.createFileSystemWatcher(bundleGlob);
    this.subscriptions = [
      watcher,
      watcher.onDidCreate((uri) => this.read(uri)),
      watcher.onDidChange((uri) => this.read(uri)),
      watcher.onDidDelete((uri) => this.made?.items.delete(uri.toString())),
      loadedBundles.onDidCheck(
        ({ document, loadedBundle }) => document.isUntitled || this.list(document.uri, loadedBundle),
      ),
    ];
    void this.discover();
  }

  dispose(): void {
    for (const subscription of [...this.subscriptions, this.made]) subscription?.dispose();
  }

  private get controller(): vscode.TestController {
    if (this.made) return this.made;
    this.made = vscode.tests.createTestController('fifth.scenarios', 'Fifth scenarios');
    this.made.refreshHandler = () => this.discover();
    this.made.createRunProfile('Play', vscode.TestRunProfileKind.Run, this.run.bind(this), true);
    return this.made;
  }

  private async discover(): Promise<void> {
    for (const uri of await bundlesInWorkspace()) await this.read(uri);
  }

  private async read(uri: vscode.Uri): Promise<LoadedBundle | undefined> {
    const open = openDocumentAt(uri);
    const loadedBundle = await (open ? this.loadedBundles.of(open) : this.loadedBundles.saved(uri));
    if (loadedBundle) this.list(uri, loadedBundle);
    else this.made?.items.delete(uri.toString());
    return loadedBundle;
  }

  private list(uri: vscode.Uri, loadedBundle: LoadedBundle): void {
    const { controller } = this;
    const { file, source } = loadedBundle.text;
    const parent = controller.items.get(uri.toString()) ?? controller.createTestItem(uri.toString(), '', uri);
    parent.label = plainLabel(file?.name ?? basename(uri.path));
    parent.error =
      loadedBundle.firstError && `Line ${loadedBundle.firstError.from.line + 1}: ${loadedBundle.firstError.message}`;
    controller.items.add(parent);
    // While a line is half typed, the scenarios that were listed stay.
    if (!file) return;
    const items = [...byId(scenariosOf(loadedBundle))].map(([id, { name, span }]) => {
      const item = parent.children.get(id) ?? controller.createTestItem(id, plainLabel(name), uri);
      return Object.assign(item, {
        range: rangeAt({ from: source.positionAt(span.start), to: source.positionAt(span.end) }),
      });
    });
    parent.children.replace(items);
  }

  private async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const run = this.controller.createTestRun(request);
    const isWanted = (item: vscode.TestItem): boolean => {
      const isOn = (list: readonly vscode.TestItem[]): boolean =>
        list.some((one) => one === item || one === item.parent);
      return (!request.include || isOn(request.include)) && !isOn(request.exclude ?? []);
    };
    try {
      for (const [, parent] of [...this.controller.items]) {
        const loadedBundle = parent.uri && (await this.read(parent.uri));
        const scenarios = byId(loadedBundle ? scenariosOf(loadedBundle) : []);
        if (loadedBundle?.firstError && !scenarios.size && isWanted(parent))
          run.errored(parent, new vscode.TestMessage(loadedBundle.firstError.message));
        for (const [id, item] of [...parent.children].filter(([, child]) => isWanted(child))) {
          if (token.isCancellationRequested) return;
          const scenario = scenarios.get(id);
          if (scenario) report(run, item, scenario);
          else
            run.errored(
              item,
              new vscode.TestMessage(loadedBundle?.firstError?.message ?? 'The bundle cannot be read.'),
            );
          await pause();
        }
      }
    } finally {
      run.end();
    }
  }
}
